//! `sudoku hint`

use ninefold::explain::{Depth, Game, Hint as Advice};

use super::tutoring::{Position, StepStyle, TutorArgs};
use crate::exit::Exit;
use crate::failure::Failure;
use crate::options::Options;

#[derive(clap::Args)]
pub struct Hint {
    #[command(flatten)]
    args: TutorArgs,
    /// How much to give away: 1, where to look; 2, which technique; 3, the step
    #[arg(long, value_name = "1|2|3", default_value = "3", value_parser = depth)]
    depth: Depth,
}

fn depth(text: &str) -> Result<Depth, &'static str> {
    match text {
        "1" => Ok(Depth::Place),
        "2" => Ok(Depth::Technique),
        "3" => Ok(Depth::Step),
        _ => Err("expected 1, 2 or 3"),
    }
}

impl Hint {
    pub fn run(self, options: &Options) -> Result<Exit, Failure> {
        self.args.run("hint", Position::AsSaved, options, |tutor, game, style| {
            let hint = tutor.hint(game);
            let text = match style {
                StepStyle::Json => hint.to_json(game, self.depth) + "\n",
                _ => self.write(game, &hint, style),
            };
            (text, hint.step().err())
        })
    }

    /// One line, unless it comes with a picture.
    fn write(&self, game: &Game, hint: &Advice, style: StepStyle) -> String {
        let text = hint.text(self.depth);
        match hint.step() {
            Ok(step) if self.depth == Depth::Step && style == StepStyle::Plain => {
                let eureka = step.eureka().map(|it| format!(" Eureka: {it}")).unwrap_or_default();
                format!("{}: {text}{eureka}\n", step.technique().title())
            }
            Ok(step) if self.depth == Depth::Step => {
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
