//! SVG, which needs no feature.

use ninefold::Geometry;
use ninefold::rules::Rule;
use ninefold_print::{Picture, Underlay, rule_sentences};

use crate::*;

#[test]
fn pictures() {
    let small = puzzle(SMALL);
    let texts = |picture: Picture<'_>| picture.svg().matches("</text>").count();
    assert_eq!(texts(Picture::new(&small)), 4);
    assert_eq!(texts(Picture::with_marks(&small)), 26);
    assert_eq!(texts(Picture::answer(&small, &solution(SMALL))), 16);
}

#[test]
fn underlays_and_sentences() {
    let geometry = Geometry::classic().with_rules([Rule::Thermometer(cells(&[11, 12]))]).unwrap();
    let underlay = Underlay::new(&geometry);
    assert!(underlay.svg().starts_with("<svg") && underlay.svg().contains("thermometer"));
    let [left, _, width, _] = underlay.view_box();
    assert_eq!((Underlay::CELL, width + 2.0 * left), (64.0, 576.0));
    let sentences: Vec<String> = rule_sentences(&geometry);
    assert!(sentences.len() > rule_sentences(Geometry::classic()).len());
}
