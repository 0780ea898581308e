//! Cluepad as its users meet it: the real binary, the real server on port 0, real Chrome, and text read from real PDFs.

mod books;
mod browser;
#[cfg(target_os = "linux")]
mod browsers;
#[cfg(target_os = "linux")]
mod choosing;
mod cost;
mod deal;
mod docs;
#[cfg(target_os = "linux")]
mod faults;
mod fit;
mod hosts;
mod http;
#[cfg(target_os = "linux")]
mod kept_whole;
mod kinds;
mod languages;
mod large_print;
mod layouts;
mod library;
mod lock;
mod long_lists;
mod looks;
mod manners;
#[cfg(target_os = "linux")]
mod other_browsers;
mod own_clues;
mod pdf_files;
mod pictures;
mod print;
mod printer;
mod publishing;
mod puzzle_sheets;
mod puzzles;
mod reader;
mod release;
mod rooms;
mod runs;
mod secrets;
mod sheets;
mod site;
mod starting;
mod support;
mod words_lang;
