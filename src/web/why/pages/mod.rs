//! The pages of the story.

mod appear;
mod argument;
mod best;
mod casino;
mod cycle;
mod dare;
mod figure_one;
mod overlaps;
mod seven;
mod trap;
mod waiting;
mod worst;

use penney::link::Page;
use penney::why::Duel;
use yew::AttrValue;

use super::scene::{Scene, Screen};

/// A page's name in the contents. It gives no answer away.
pub fn title(page: Page) -> AttrValue {
    t!(match page {
        Page::Cycle => "cycle-title",
        Page::Appear => "appear-title",
        Page::Waiting => "waiting-title",
        Page::Trap => "trap-title",
        Page::Worst => "worst-title",
        Page::FigureOne => "figure-title",
        Page::Overlaps => "overlaps-title",
        Page::Casino => "casino-title",
        Page::Best => "best-title",
    })
}

pub fn screen(scene: &Scene, duel: &Duel) -> Screen {
    match (scene.link().page, scene.link().part) {
        (Page::Cycle, _) => cycle::screen(scene),
        (Page::Appear, _) => appear::screen(scene, duel),
        (Page::Waiting, _) => waiting::screen(scene, duel),
        (Page::Trap, _) => trap::screen(scene, duel),
        (Page::Worst, _) => worst::screen(scene, duel),
        (Page::FigureOne, _) => figure_one::screen(scene, duel),
        (Page::Overlaps, 0) => overlaps::screen(scene, duel),
        (Page::Overlaps, _) => argument::screen(scene, duel),
        (Page::Casino, _) => casino::screen(duel),
        (Page::Best, _) => best::screen(scene, duel),
    }
}
