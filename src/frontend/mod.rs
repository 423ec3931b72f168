//! What every front end does, with no drawing and no call to the host.

pub mod built_in;
