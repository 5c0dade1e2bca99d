//! `sudoku hint`

use ninefold::explain::{Depth, Game, Hint as Advice};
use ninefold_api::explain::HintOptions;

use super::tutoring::{Position, StepStyle, TutorArgs};
use crate::exit::Exit;
use crate::failure::Failure;
use crate::flags::Flags;
use crate::options::Options;

#[derive(clap::Args)]
pub struct Hint {
    #[command(flatten)]
    args: TutorArgs,
    #[command(flatten)]
    request: Flags<HintOptions>,
}

impl Hint {
    pub fn run(self, options: &Options) -> Result<Exit, Failure> {
        let tutor = self.request.explain.tutor();
        self.args.run("hint", tutor, Position::AsSaved, options, |tutor, game, style| {
            let hint = tutor.hint(game);
            let text = match style {
                StepStyle::Json => hint.to_json(game, self.request.depth()) + "\n",
                _ => self.write(game, &hint, style),
            };
            (text, hint.step().err())
        })
    }

    /// One line, unless it comes with a picture.
    fn write(&self, game: &Game, hint: &Advice, style: StepStyle) -> String {
        let depth = self.request.depth();
        let text = hint.text(depth);
        match hint.step() {
            Ok(step) if depth == Depth::Step && style == StepStyle::Plain => {
                let eureka = step.eureka().map(|it| format!(" Eureka: {it}")).unwrap_or_default();
                format!("{}: {text}{eureka}\n", step.technique().title())
            }
            Ok(step) if depth == Depth::Step => {
                style.step("", step, &text) + &style.picture(game, step)
            }
            Ok(_) => text + "\n",
            Err(stop) => match stop.status() {
                Some(status) => format!("{status}\n"),
                None => text + "\n",
            },
        }
    }
}
