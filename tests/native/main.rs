//! The tests that need no browser, as one program so that they link once.

mod diagram;
mod faults;
mod jobs;
mod lab;
mod links;
mod messages;
mod notation;
mod odds;
mod relatives;
mod replies;
mod seeds;
mod session;
mod strategy;
mod support;
mod why;
