//! The list of every diagnosis, for the teacher's manual.

use super::EXERCISES;
use crate::judge::{Diagnosis, GENERAL_DIAGNOSES};

/// A Markdown table of the diagnoses. Each stands under the first exercise that can give it.
pub fn catalogue() -> String {
    let mut table =
        String::from("| Exercise | Diagnosis | What the student is told |\n|---|---|---|\n");
    let mut listed: Vec<&Diagnosis> = Vec::new();
    let particular = EXERCISES.iter().flat_map(|(id, tasks)| {
        tasks
            .iter()
            .map(move |task| (*id, task.diagnoses.as_slice()))
    });
    for (exercise, diagnoses) in [("any", GENERAL_DIAGNOSES)].into_iter().chain(particular) {
        for diagnosis in diagnoses {
            if !listed.contains(diagnosis) {
                table += &format!(
                    "| {exercise} | `{}` | {} |\n",
                    diagnosis.id,
                    diagnosis.advice.replace('|', "\\|")
                );
                listed.push(diagnosis);
            }
        }
    }
    table
}
