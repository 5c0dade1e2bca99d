//! `cells.ts`, `names.ts`, `options.ts`, `replies.ts` and `scans.ts` of the npm package.

use std::collections::BTreeMap;

use ninefold::rules::{Kind, Variant};
use ninefold::{Generator, Puzzle};
use ts_rs::{Config, TS};

use super::{NOTICE, listed, pascal_case, quoted, wrapped};
use crate::candidates::{Candidates, Marks};
use crate::check::{Mend, Spare, Verdict};
use crate::generate::{AmountOptions, Generated};
use crate::kind::KindOptions;
use crate::minimize::Minimized;
use crate::options::{Options, Shape, Spec};
use crate::rate::Rating;
use crate::records::{PuzzleRecord, ReadPuzzle, RecordsOptions};
use crate::reply::{Candidate, Cell};
use crate::scan::{PencilMarks, Scan, ScannedCell, ScannedGrid};
use crate::solve::{Count, Outcome};
use crate::{Operation, operations};

/// The operations of the npm package, with the options that only a JSON reply needs.
fn npm_operations() -> Vec<Operation> {
    let mut all = operations();
    // The scanner is a module of its own.
    all.retain(|it| !["grids", "canon", "dedupe", "shuffle", "scan"].contains(&it.name));
    for operation in &mut all {
        match operation.name {
            "read" => operation.options.extend(RecordsOptions::specs()),
            "generate" => operation.options.extend(AmountOptions::specs()),
            _ => {}
        }
    }
    all
}

/// Each type that is a choice among names, with those names.
fn named_types() -> BTreeMap<&'static str, Vec<&'static str>> {
    let own = npm_operations().into_iter().flat_map(|operation| operation.options);
    let specs: Vec<Spec> = own.chain(KindOptions::specs()).collect();
    let named = specs.iter().filter_map(|spec| spec.shape.names());
    named.map(|(name, names)| (name, names.to_vec())).collect()
}

pub fn names() -> String {
    let mut text = format!("// {NOTICE}\n");
    for (name, names) in named_types() {
        let list = format!("{}_NAMES", name.to_uppercase());
        text += &format!("\nexport const {list} = [{}] as const;\n", quoted(&names, ", "));
        text += &format!("export type {name} = (typeof {list})[number];\n");
    }
    let empty = Puzzle::from_givens(&[0; 81]).expect("an empty grid is a puzzle");
    text += &variants("GENERATED_VARIANTS", "that can be generated", |kind| {
        Generator::new(0).kind(kind).check(0..1).is_ok()
    });
    text += &variants("ADDABLE_VARIANTS", "that can be added to any classic grid", |kind| {
        kind.apply(&empty).is_ok()
    });
    text += "\n/** The options of each call, apart from `timeoutMs` and `font`. */\n";
    text += "export const OPTION_NAMES = {\n";
    for operation in npm_operations() {
        let specs = [KindOptions::specs(), operation.options].concat();
        let names: Vec<String> = specs.iter().map(|it| format!("{:?}", it.camel_case())).collect();
        text += &format!("  {}: [{}],\n", operation.name, names.join(", "));
    }
    text + "} as const;\n"
}

fn variants(list: &str, description: &str, is_wanted: impl Fn(Kind) -> bool) -> String {
    let wanted = Variant::ALL.iter().filter(|&&variant| is_wanted(Kind::new().variant(variant)));
    let names: Vec<&str> = wanted.map(|variant| variant.name()).collect();
    format!(
        "\n/** The variants {description}. */\nexport const {list} = [{}] as const;\n",
        quoted(&names, ", ")
    )
}

pub fn options() -> String {
    let imports: Vec<&str> = named_types().into_keys().collect();
    let mut text = format!(
        "// {NOTICE}\n\nimport type {{ {} }} from \"./names.js\";\n\
         import type {{ SearchOptions, Span }} from \"./syntax.js\";\n",
        imports.join(", ")
    );
    text += &interface("Kind", "", &KindOptions::specs());
    for Operation { name, options, .. } in npm_operations() {
        let bases = if name == "read" { "KindOptions" } else { "KindOptions, SearchOptions" };
        if options.is_empty() {
            let name = pascal_case(name);
            text += &format!("\nexport type {name}Options = KindOptions & SearchOptions;\n");
        } else {
            text += &interface(&pascal_case(name), &format!(" extends {bases}"), &options);
        }
    }
    text
}

fn interface(name: &str, extends: &str, specs: &[Spec]) -> String {
    let mut text = format!("\nexport interface {name}Options{extends} {{\n");
    for spec in specs {
        text += &match &wrapped(spec)[..] {
            [line] => format!("  /** {line} */\n"),
            lines => format!("  /**\n   * {}\n   */\n", lines.join("\n   * ")),
        };
        text += &format!("  {}?: {};\n", spec.camel_case(), annotation(spec));
    }
    text + "}\n"
}

fn annotation(spec: &Spec) -> String {
    // Only a seed is likely to be too large for a number.
    if spec.name == "seed" { "string | number | bigint".into() } else { type_of(&spec.shape) }
}

fn type_of(shape: &Shape) -> String {
    match shape {
        Shape::Switch => "boolean".into(),
        Shape::Text(_) | Shape::Document => "string".into(),
        Shape::Whole | Shape::Decimal | Shape::Seconds => "number".into(),
        Shape::Numbers(numbers) => listed(numbers, " | "),
        Shape::Names(name, _) => (*name).into(),
        Shape::Boxes => {
            "readonly [rows: number, columns: number] | `${number}x${number}` | \"none\"".into()
        }
        Shape::List(item) => {
            format!("{0} | readonly {0}[] | `${{{0}}},${{string}}`", type_of(item))
        }
        Shape::Span(end) => format!("Span<{}>", type_of(end)),
    }
}

pub fn cells() -> String {
    format!("// {NOTICE}\n{}{}", declaration::<Cell>(), declaration::<Candidate>())
}

pub fn replies() -> String {
    let declarations = [
        declaration::<ReadPuzzle>(),
        declaration::<PuzzleRecord>(),
        declaration::<Outcome>(),
        declaration::<Count>(),
        declaration::<Mend>(),
        declaration::<Spare>(),
        declaration::<Verdict>(),
        declaration::<Marks>(),
        declaration::<Candidates>(),
        declaration::<Minimized>(),
        declaration::<Rating>(),
        declaration::<Generated>(),
    ];
    format!(
        "// {NOTICE}\n\nimport type {{ Candidate, Cell }} from \"./cells.js\";\n\
         import type {{ Game }} from \"./hints.js\";\n\
         import type {{ Level }} from \"./names.js\";\n{}",
        declarations.concat()
    )
}

pub fn scans() -> String {
    let declarations = [
        declaration::<PencilMarks>(),
        declaration::<ScannedCell>(),
        declaration::<ScannedGrid>(),
        declaration::<Scan>(),
    ];
    let imports = "import type { Candidate, Cell } from \"./cells.js\";";
    format!("// {NOTICE}\n\n{imports}\n{}", declarations.concat())
}

fn declaration<T: TS>() -> String {
    let code = T::decl(&Config::new().with_large_int("number"));
    let lines: Vec<&str> = code.lines().map(str::trim_end).collect();
    format!("\n{}export {}\n", T::docs().unwrap_or_default(), lines.join("\n"))
}
