//! `_options.py`: a `TypedDict` of each operation's keyword arguments, and the `Status` codes.

use ninefold::format::Format;

use super::{NOTICE, pascal_case, quoted, wrapped};
use crate::kind::KindOptions;
use crate::operations;
use crate::options::{Options, Shape, Spec};
use crate::status::Code;

pub fn declarations() -> String {
    let mut text = format!(
        "\"\"\"Keyword arguments, file suffixes and status codes.\n\n{NOTICE}\n\"\"\"\n\n\
         from collections.abc import Iterable\nfrom enum import IntEnum\n\
         from typing import Literal, TypedDict\n"
    );
    text += &formats_by_suffix();
    text += &status();
    text += &class("Kind", "TypedDict", &KindOptions::specs());
    for operation in operations().iter().filter(|it| !it.options.is_empty()) {
        let base = if operation.takes_kind { "KindOptions" } else { "TypedDict" };
        text += &class(&pascal_case(operation.name), base, &operation.options);
    }
    text
}

fn formats_by_suffix() -> String {
    let mut text = String::from("\nFORMATS_BY_SUFFIX: dict[str, str] = {\n");
    for format in Format::ALL {
        if let Some(suffix) = format.suffix() {
            text += &format!("    \".{suffix}\": \"{format}\",\n");
        }
    }
    text + "}\n"
}

fn status() -> String {
    let mut text = String::from(
        "\n\nclass Status(IntEnum):\n    \
         \"\"\"How a puzzle fared. The values never change, so they can be stored.\"\"\"\n\n",
    );
    for &code in Code::ALL {
        let mut name = String::new();
        for letter in format!("{code:?}").chars() {
            if letter.is_uppercase() && !name.is_empty() {
                name.push('_');
            }
            name.push(letter.to_ascii_uppercase());
        }
        text += &format!("    {name} = {}\n", code as u8);
    }
    text + "\n    def __str__(self) -> str:\n        return self.name.lower().replace(\"_\", \" \")\n"
}

fn class(name: &str, base: &str, specs: &[Spec]) -> String {
    let mut text = format!("\n\nclass {name}Options({base}, total=False):\n");
    for spec in specs {
        text += &format!("    {}: {} | None\n", spec.name, annotation(&spec.shape));
        text += &format!("    \"\"\"{}\"\"\"\n", wrapped(spec).join("\n    "));
    }
    text
}

/// Names are plain `str`, since programs often hold them in variables of that type.
fn annotation(shape: &Shape) -> String {
    match shape {
        Shape::Switch => "bool".into(),
        Shape::Names(_, names) if names.len() <= 2 => format!("Literal[{}]", quoted(names, ", ")),
        Shape::Text(_) | Shape::Document | Shape::Names(..) => "str".into(),
        Shape::Whole | Shape::Numbers(_) => "int".into(),
        Shape::Decimal | Shape::Seconds => "float".into(),
        Shape::Boxes => "tuple[int, int] | str".into(),
        Shape::List(item) => format!("{0} | Iterable[{0}]", annotation(item)),
        Shape::Span(end) => match annotation(end).as_str() {
            "str" => "str | tuple[str | None, str | None]".into(),
            end => format!("{end} | str | tuple[{end} | None, {end} | None]"),
        },
    }
}
