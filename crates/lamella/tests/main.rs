//! Tests of the public API, in one program so that it is linked once.

mod analyses;
mod constraints;
mod conversion;
mod coverage;
mod data_layout;
mod dispatch;
mod int_ranges;
mod manager;
mod run_time_dialects;
mod storage;
mod verifier;
