//! `sudoku explain`

use ninefold::explain::{Explanation, Game};

use super::lesson::{Lesson, Look, Position};
use crate::failure::Failure;
use crate::options::Options;
use crate::report::Exit;

#[derive(clap::Args)]
pub struct Explain {
    #[command(flatten)]
    lesson: Lesson,
}

impl Explain {
    pub fn run(self, options: &Options) -> Result<Exit, Failure> {
        self.lesson.run("explain", Position::FromStart, options, |tutor, game, look| {
            let path = tutor.explain(game);
            let text = match look {
                Look::Json => path.to_json(game) + "\n",
                _ => write(game.clone(), &path, look),
            };
            (text, Some(path.stop()))
        })
    }
}

/// The puzzle, its numbered steps, why they end, and the status if it got no answer.
fn write(mut game: Game, path: &Explanation, look: Look) -> String {
    let mut text = format!("{}\n", game.puzzle());
    for (number, step) in (1..).zip(path.steps()) {
        text += &look.step(&format!("{number}. "), step, &step.text());
        if look != Look::Plain {
            // A single is quicker to read than a grid is.
            if step.placements().is_empty() || step.pattern() != step.placements() {
                text += &(look.picture(&game, step) + "\n");
            }
            game.apply(step);
        }
    }
    text += &format!("{}\n", path.stop());
    text + &path.stop().status().map(|status| format!("{status}\n")).unwrap_or_default()
}
