//! The command's syntax for the request layer: a flag for each option.

use std::ffi::OsStr;
use std::ops::{Deref, DerefMut};

use clap::builder::{PossibleValue, StringValueParser, TypedValueParser};
use clap::error::ErrorKind;
use clap::{Arg, ArgAction, ArgMatches, Args, Command, FromArgMatches};
use ninefold_api::Failure;
use ninefold_api::options::{Options, Shape, Spec, Value};

/// Some of the request layer's options, as arguments to flatten into a command's own.
///
/// An option whose value is a document is left out: the command declares it, as a file to read.
#[derive(Clone)]
pub struct Flags<O, const IS_GLOBAL: bool = false>(O);

/// Flags that may stand before or after any command.
pub type GlobalFlags<O> = Flags<O, true>;

impl<O, const IS_GLOBAL: bool> Deref for Flags<O, IS_GLOBAL> {
    type Target = O;

    fn deref(&self) -> &O {
        &self.0
    }
}

impl<O, const IS_GLOBAL: bool> DerefMut for Flags<O, IS_GLOBAL> {
    fn deref_mut(&mut self) -> &mut O {
        &mut self.0
    }
}

fn specs<O: Options>() -> impl Iterator<Item = Spec> {
    O::specs().into_iter().filter(|spec| spec.shape != Shape::Document)
}

impl<O: Options, const IS_GLOBAL: bool> Args for Flags<O, IS_GLOBAL> {
    fn augment_args(command: Command) -> Command {
        let check: Check = |name, value| O::default().set(name, value);
        command.args(specs::<O>().map(|spec| flag(spec, check).global(IS_GLOBAL)))
    }

    fn augment_args_for_update(command: Command) -> Command {
        Self::augment_args(command)
    }
}

impl<O: Options, const IS_GLOBAL: bool> FromArgMatches for Flags<O, IS_GLOBAL> {
    fn from_arg_matches(matches: &ArgMatches) -> Result<Self, clap::Error> {
        let mut flags = Self(O::default());
        flags.update_from_arg_matches(matches)?;
        Ok(flags)
    }

    fn update_from_arg_matches(&mut self, matches: &ArgMatches) -> Result<(), clap::Error> {
        for spec in specs::<O>() {
            if let Some(value) = given(&spec, matches) {
                let refuse = |why| clap::Error::raw(ErrorKind::ValueValidation, why);
                self.0.set(spec.name, &value).map_err(refuse)?;
            }
        }
        Ok(())
    }
}

/// The flag's name, without its dashes.
fn long_name(spec: &Spec) -> String {
    // To the command, `--format` is that of the output.
    if spec.name == "format" { "from".into() } else { spec.name.replace('_', "-") }
}

fn given(spec: &Spec, matches: &ArgMatches) -> Option<Value> {
    let id = long_name(spec);
    match spec.shape {
        Shape::Switch => matches.get_flag(&id).then_some(true.into()),
        Shape::List(_) => Some(matches.get_many::<String>(&id)?.map(String::as_str).collect()),
        _ => Some(matches.get_one::<String>(&id)?.as_str().into()),
    }
}

fn flag(spec: Spec, check: Check) -> Arg {
    let help = spec.help.trim_end_matches('.').to_owned();
    let flag = Arg::new(long_name(&spec)).long(long_name(&spec)).help(help);
    let action = match spec.shape {
        Shape::Switch => return flag.action(ArgAction::SetTrue),
        Shape::List(_) => ArgAction::Append,
        _ => ArgAction::Set,
    };
    flag.action(action)
        .value_name(placeholder(&spec.shape))
        .allow_negative_numbers(true)
        .value_parser(Checked { spec, check })
}

fn placeholder(shape: &Shape) -> &'static str {
    match shape {
        Shape::Text(word) => word,
        Shape::Seconds => "SECONDS",
        Shape::Boxes => "RxC|none",
        Shape::Span(_) => "LO-HI",
        Shape::Names(..) | Shape::List(_) => "NAME",
        _ => "N",
    }
}

/// Sets an option on defaults, only to see whether its value is refused.
type Check = fn(&str, &Value) -> Result<bool, Failure>;

/// Keeps a flag's text if the request layer takes it, so that clap reports a bad one with its flag.
#[derive(Clone)]
struct Checked {
    spec: Spec,
    check: Check,
}

impl TypedValueParser for Checked {
    type Value = String;

    fn parse_ref(
        &self,
        command: &Command,
        flag: Option<&Arg>,
        text: &OsStr,
    ) -> Result<String, clap::Error> {
        let (name, check) = (self.spec.name, self.check);
        let checked = move |text: String| check(name, &text.as_str().into()).map(|_| text);
        StringValueParser::new().try_map(checked).parse_ref(command, flag, text)
    }

    /// For help and completions.
    fn possible_values(&self) -> Option<Box<dyn Iterator<Item = PossibleValue> + '_>> {
        if let Shape::Numbers(numbers) = &self.spec.shape {
            return Some(Box::new(numbers.iter().map(|it| PossibleValue::new(it.to_string()))));
        }
        let (_, names) = self.spec.shape.names()?;
        Some(Box::new(names.iter().copied().map(PossibleValue::new)))
    }
}
