//! Options as the JSON of one object, with names in camel case. npm and C spell them so.

use super::{Options, Spec, Value};
use crate::Failure;

/// Sets each option that `json` has. An unknown name is refused, so that a misspelt one cannot pass
/// unnoticed.
pub fn set_from_object<O: Options>(mut options: O, json: &str) -> Result<O, Failure> {
    set_each(json, &O::specs(), &mut |name, value| options.set(name, value))?;
    Ok(options)
}

type Setter<'a> = &'a mut dyn FnMut(&str, &Value) -> Result<bool, Failure>;

/// This is not generic, so that npm's download has one copy of it.
fn set_each(json: &str, specs: &[Spec], set: Setter<'_>) -> Result<(), Failure> {
    let wrong = |why: &dyn std::fmt::Display| {
        Failure::bad_option(format_args!("expected an object of options, found {json}{why}"))
    };
    let given = match serde_json::from_str(json) {
        Ok(Value::Object(given)) => given,
        Ok(_) => return Err(wrong(&"")),
        Err(cause) => return Err(wrong(&format_args!(" ({cause})"))),
    };
    let names: Vec<String> = specs.iter().map(Spec::camel_case).collect();
    for (name, value) in &given {
        let Some(at) = names.iter().position(|known| known == name) else {
            let expected = if names.is_empty() { "none" } else { "one of " };
            return Err(Failure::bad_option(format_args!(
                "there is no option {name:?}; expected {expected}{}",
                names.join(", ")
            )));
        };
        set(specs[at].name, value).map_err(|failure| failure.of_option(name))?;
    }
    Ok(())
}
