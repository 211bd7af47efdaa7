//! The Penney Ante app. The same program runs the page and its worker.

mod web;

fn main() {
    web::start();
}
