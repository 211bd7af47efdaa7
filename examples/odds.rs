//! Prints a matchup's exact odds.
//!
//! ```text
//! cargo run --example odds -- HHT THH
//! cargo run --example odds -- --symbols 123456 66 56
//! cargo run --example odds -- --weights 3,1 HTH
//! ```
//!
//! One pattern alone is answered with the best reply.

use std::error::Error;
use std::process::ExitCode;

use penney::{Matchup, Race, Source, best_reply};

const USAGE: &str = "usage: odds [--symbols LETTERS] [--weights N,N,...] PATTERN...";

fn main() -> ExitCode {
    match read_matchup() {
        Ok(matchup) => {
            print_odds(&matchup);
            ExitCode::SUCCESS
        }
        Err(error) => {
            eprintln!("{error}\n{USAGE}");
            ExitCode::FAILURE
        }
    }
}

fn read_matchup() -> Result<Matchup, Box<dyn Error>> {
    let (mut letters, mut weights, mut texts) = ("HT".to_owned(), None, Vec::new());
    let mut arguments = std::env::args().skip(1);
    while let Some(argument) = arguments.next() {
        let mut value = || arguments.next().ok_or(format!("{argument} needs a value"));
        match argument.as_str() {
            "--symbols" => letters = value()?,
            "--weights" => weights = Some(read_weights(&value()?)?),
            _ => texts.push(argument),
        }
    }
    let source = match weights {
        Some(weights) => Source::new(&letters, &weights)?,
        None => Source::fair(&letters)?,
    };
    if let [pick] = &texts[..] {
        let reply = best_reply(&source, &source.pattern(pick)?)?;
        texts.push(source.spell(reply.pattern()));
    }
    Ok(Matchup::parse(source, &texts)?)
}

fn read_weights(list: &str) -> Result<Vec<u32>, String> {
    let read = |text: &str| text.parse().map_err(|e| format!("weight {text:?}: {e}"));
    list.split(',').map(read).collect()
}

fn print_odds(matchup: &Matchup) {
    let race = Race::new(matchup);
    let odds = race.odds();
    for (pattern, chance) in matchup.patterns().iter().zip(odds.wins()) {
        println!("{:<10} {chance}", matchup.source().spell(pattern));
    }
    println!("tie        {}", odds.tie());
    println!("mean       {}", race.mean());
    println!("variance   {}", race.variance());
}
