//! Pyodide, in a sandbox of the page. `python.js` is the other side.

use js_sys::{Function, Uint8Array};
use wasm_bindgen::prelude::{Closure, JsValue, wasm_bindgen};

use crate::game::prelude::*;
use crate::grading::{Program, RunError, Transcript, USUAL_TIMEOUT, most_output};

#[wasm_bindgen(js_namespace = mazewright)]
extern "C" {
    fn prepare_python(report: &JsValue);
    fn python_lanes() -> usize;
    fn run_python(
        names: Vec<String>,
        contents: Vec<Uint8Array>,
        entry: &str,
        inputs: Vec<Uint8Array>,
        seconds: f64,
        most_output: usize,
        report: &JsValue,
    ) -> Function;
}

#[derive(Clone)]
pub(crate) struct Interpreter;

pub(super) fn prepare(
    progress: impl Fn(f32) + 'static,
    done: impl Fn(Result<Interpreter, String>) + 'static,
) {
    let report = move |kind: String, share: f32, cause: Option<String>| match kind.as_str() {
        "loading" => progress(share),
        "ready" => done(Ok(Interpreter)),
        _ => done(Err(t!("python-not-fetched", cause = cause.unwrap_or_default()))),
    };
    prepare_python(&Closure::<dyn Fn(String, f32, Option<String>)>::new(report).into_js_value());
}

/// How many programs are worth running at once.
pub(super) fn lanes() -> usize {
    python_lanes()
}

impl Interpreter {
    pub(super) fn run(
        &self,
        Program { files, entry }: Program,
        inputs: Vec<Vec<u8>>,
        deliver: impl Fn(Transcript) + 'static,
    ) -> Running {
        let report = move |kind: String, status: i32, output: Vec<u8>, errors: Vec<u8>| {
            let ending = match kind.as_str() {
                "exited" => Ok(status),
                "timed-out" => Err(RunError::TimedOut(USUAL_TIMEOUT)),
                "flooded" => Err(RunError::Flooded),
                "stopped" => Err(RunError::Interrupted),
                _ => Err(RunError::NotStarted(String::from_utf8_lossy(&errors).into())),
            };
            deliver(Transcript { ending, output, errors });
        };
        let report = Closure::<dyn Fn(String, i32, Vec<u8>, Vec<u8>)>::new(report);
        let (names, contents) =
            files.into_iter().map(|(name, bytes)| (name, Uint8Array::from(&*bytes))).unzip();
        let most = inputs.iter().map(|input| most_output(input)).max().unwrap_or(0);
        let inputs = inputs.iter().map(|input| Uint8Array::from(&input[..])).collect();
        let seconds = USUAL_TIMEOUT.as_secs_f64();
        Running(run_python(names, contents, &entry, inputs, seconds, most, &report.into_js_value()))
    }
}

/// The function that stops it.
pub(super) struct Running(Function);

impl Running {
    pub fn stop(&self) {
        self.0.call0(&JsValue::NULL).ok();
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        self.stop();
    }
}
