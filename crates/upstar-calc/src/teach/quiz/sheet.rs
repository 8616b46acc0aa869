//! The hand-out and the key.

use std::collections::HashMap;

use serde::Serialize;
use upstar::internal::explain::Likeness;
use upstar::internal::{excerpt, poll};

use super::problem::Problem;
use super::rules;
use crate::Result;
use crate::document::Writing;
use crate::document::page::{Page, Role, Table};
use crate::document::phrase::{Phrase, code, say};
use crate::formats::set::SavedSet;

/// A set of problems, with their words and solutions.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct ProblemSet {
    /// Its title, if it was given one.
    pub title: Option<String>,
    /// The problems in order. If students have papers of their own, each different problem is here once.
    pub problems: Vec<Problem>,
    /// The code of its first paper, by which a file of answers says what it answers.
    pub code: String,
    /// For each paper, the places of its problems.
    #[serde(skip)]
    pub places: Vec<Vec<usize>>,
    /// The problems alone, as they are saved.
    #[serde(skip)]
    pub saved: SavedSet,
}

fn text(page: &mut Page, words: Phrase) {
    page.push(0, words, Table::default());
}

impl ProblemSet {
    /// Puts the problems of a set into words, and solves them.
    pub(crate) fn open(saved: SavedSet, writing: Writing) -> Result<ProblemSet> {
        let (mut problems, mut known, mut likeness) = (Vec::new(), HashMap::new(), Likeness::default());
        let mut places = vec![Vec::new(); saved.papers.len()];
        // The versions of one problem stand together in the key.
        for number in 0..saved.count() {
            for (paper, places) in saved.papers.iter().zip(&mut places) {
                let problem = &paper.problems[number];
                let place = *known.entry((number, problem)).or_insert(problems.len());
                if place == problems.len() {
                    poll();
                    let name = || format!("in problem {} ({})", number + 1, excerpt(&problem.expression));
                    let opened = Problem::open(problem, saved.seed, &mut likeness, writing);
                    problems.push(opened.map_err(|error| error.inside(name))?);
                }
                places.push(place);
            }
        }
        Ok(ProblemSet { title: saved.title.clone(), problems, code: saved.papers[0].code(), places, saved })
    }

    /// Each paper's student, if it is for one, and its problems.
    pub fn papers(&self) -> impl Iterator<Item = (Option<&str>, Vec<&Problem>)> {
        let problems = |places: &Vec<usize>| places.iter().map(|&place| &self.problems[place]).collect();
        self.saved.papers.iter().map(|paper| paper.student.as_deref()).zip(self.places.iter().map(problems))
    }

    /// What the students get. Each paper starts on a new page.
    pub fn questions(&self) -> Page {
        let paper = |page: Page, (student, problems): (Option<&str>, Vec<&Problem>)| {
            poll();
            page.followed_by(self.paper(student, &problems))
        };
        self.papers().fold(Page::default(), paper)
    }

    fn paper(&self, student: Option<&str>, problems: &[&Problem]) -> Page {
        let mut page = Page::default();
        page.head(Role::Title, self.title.as_deref().unwrap_or("Problems").into());
        match student {
            Some(student) => text(&mut page, say!["Name: ", student]),
            None => page.head(Role::Field { room: 0 }, "Name:".into()),
        }
        let play = "Left and Right move in turn, and whoever cannot move loses. A positive value is a win for Left. \
            In a sum of games, a player moves in just one of them.";
        text(&mut page, play.into());
        for (heading, rule) in
            rules::by_heading(&Vec::from_iter(problems.iter().flat_map(|it| &it.how_to_play)))
        {
            text(&mut page, say![heading, ": ", rule]);
        }
        page.head(Role::Heading, "How to write your answers".into());
        let mut by_kind = problems.to_vec();
        by_kind.sort_by_key(|problem| (problem.kind.has_player(), problem.kind as usize));
        let instructions = rules::distinct(by_kind.iter().flat_map(|problem| problem.how_to_answer.clone()));
        instructions.into_iter().for_each(|sentence| text(&mut page, sentence));
        for (index, problem) in problems.iter().enumerate() {
            let mut posed = Page::default();
            posed.head(Role::Heading, say![index + 1, ". ", problem.title.as_str()]);
            posed = posed.followed_by(problem.statement.clone());
            posed.head(Role::Field { room: 1 + problem.level.min(4) }, "Your answer:".into());
            page = page.followed_by(posed.unbroken());
        }
        page
    }

    /// What the key calls each problem: its number, and its version if the papers differ in it.
    fn labels(&self) -> Vec<String> {
        let mut labels = vec![String::new(); self.problems.len()];
        for number in 0..self.saved.count() {
            let places = || self.places.iter().map(|places| places[number]);
            let (first, last) = (places().min().unwrap_or(0), places().max().unwrap_or(0));
            for (version, label) in labels[first..=last].iter_mut().enumerate() {
                *label = if first == last {
                    format!("{}", number + 1)
                } else {
                    format!("{}.{}", number + 1, version + 1)
                };
            }
        }
        labels
    }

    /// The short answers, and then on a new page the working for each.
    pub fn key(&self) -> Page {
        let (mut page, labels) = (Page::default(), self.labels());
        let titled = |what: &str| {
            self.title.as_deref().map_or(what.into(), |title| say![title, ": ", what.to_lowercase()])
        };
        page.head(Role::Title, titled("Answers"));
        text(
            &mut page,
            say!["This set has level ", self.saved.level, " and seed ", code(self.saved.seed), "."],
        );
        for (paper, places) in self.saved.papers.iter().zip(&self.places) {
            let row = |&place: &usize| {
                let problem = &self.problems[place];
                vec![labels[place].as_str().into(), problem.title.as_str().into(), problem.printed.clone()]
            };
            paper.student.iter().for_each(|student| page.head(Role::Heading, student.as_str().into()));
            page.push(
                0,
                say![],
                Table::new(["problem", "topic", "answer"].map(Phrase::from).into(), places.iter().map(row)),
            );
        }
        page.head(Role::Title, titled("Solutions"));
        for (problem, label) in self.problems.iter().zip(&labels) {
            poll();
            page.head(Role::Heading, say![label.as_str(), ". ", problem.title.as_str()]);
            let mut posed = problem.statement.clone();
            text(&mut posed, say!["Answer: ", problem.printed.clone(), "."]);
            page = page.followed_by(posed.unbroken()).followed_by(problem.solution.clone());
        }
        page
    }
}
