//! Downloads, programs and transcripts.
