//! A whole class: `quiz --students`, the saved set, and `mark --set`.

use std::collections::HashSet;
use std::fs;

use calamine::{Data, Reader};
use serde_json::Value as Json;
use tempfile::TempDir;

use crate::{Run, output, upstar};

/// A folder with a set of three problems in it, whose answers are `*5`, `3/4` and `6 -> 3`.
struct Course(TempDir);

impl Course {
    fn new() -> Course {
        let course = Course(TempDir::new().unwrap());
        output(&[
            "quiz",
            "Nim(1, 2, 6)",
            "{1/2|1}",
            "move: Nim(1, 2, 6)",
            "--save",
            &course.path("set.json"),
        ]);
        course
    }

    fn path(&self, name: &str) -> String {
        self.0.path().join(name).to_str().unwrap().to_owned()
    }

    fn write(&self, name: &str, contents: impl AsRef<[u8]>) -> String {
        fs::write(self.path(name), contents).unwrap();
        self.path(name)
    }

    fn run(&self, arguments: &[&str]) -> Run {
        upstar(&[&["mark", "--set", &self.path("set.json")], arguments].concat(), "")
    }

    /// A line for each student, such as `Student 1 cwu` by the initials of their verdicts; and the summary.
    fn marks(&self, files: &[&str]) -> (Vec<String>, Json) {
        let run = self.run(&[files, &["--json"]].concat());
        assert_eq!(run.status, 0, "{}{}", run.out, run.err);
        let mut lines =
            Vec::from_iter(run.out.lines().map(|line| serde_json::from_str::<Json>(line).unwrap()));
        let summary = lines.pop().unwrap();
        let line = |student: &Json| {
            let initial = |it: &Json| it["verdict"].as_str().unwrap().replace("unsimplified", "s").remove(0);
            let verdicts: String = student["answers"].as_array().unwrap().iter().map(initial).collect();
            let score = (!verdicts.is_empty()).then(|| verdicts.matches('c').count());
            assert_eq!(student["score"], serde_json::json!(score));
            format!("{} {verdicts}", student["student"].as_str().unwrap())
        };
        (lines.iter().map(line).collect(), summary)
    }

    fn marks_of(&self, text: &str) -> (Vec<String>, Json) {
        self.marks(&[&self.write("answers.csv", text)])
    }
}

#[test]
fn a_sheet_is_read_as_forms_and_spreadsheets_save_it() {
    let course = Course::new();
    for text in [
        "name,1,2,3\nStudent 1,*5,3/4,6 -> 3\n",
        "\u{feff}sep=;\r\nStudent;Q3;Q2;Q1;\r\n;;;;\r\nStudent 1;(1,2,3);0,75;star 5;\r\n",
        "Week 3\n\nWho\tProblem 1\tProblem 2\tProblem 3\tGroup 2\nStudent 1\t*5\t'3/4\t6 -> 3\tB\n",
        "Timestamp,Email Address,Total score,Your name,1. Find the value,1. Find the value [Score],\
         \"2. Find the value of {1/2|1} (2 points)\",3. Find a move,3. Find a move [Feedback]\n\
         2027/01/02 9:00:00,one@example.org,0 / 3,Student 1,*5,-- / 1,3/4,6 -> 3,\n",
        "Last name,First name,Email address,Grade/3.00,Question 1,Response 1,Right answer 1,Response 2,Response 3,Q. 3 /1.00\n\
         1,Student,one@example.org,-,\"Find the value\nof this\",*5,-,3/4,6 -> 3,-\n",
    ] {
        assert_eq!(course.marks_of(text).0, ["Student 1 ccc"], "{text}");
    }
    for (text, why) in [
        ("Student 1,*5,2,6 -> 3\nStudent 2,1,2,0\n", "no row of headings"),
        ("name,1,Q1,2\nStudent 1,0,0,0\n", "two columns are for problem 1"),
        ("1,2,3\n*5,3/4,0\n", "no column says who"),
        ("name,1,2,3\nStudent 1,\"*5,3/4,0\nStudent 2,*5,3/4,0\n", "row 2: a cell here runs on"),
        ("name,1,2,3\n", "no rows of answers"),
        ("", "is empty"),
        ("PK\u{3}\u{4}", "cannot read the workbook"),
    ] {
        let run = course.run(&[&course.write("answers.csv", text)]);
        assert!(run.status == 1 && run.err.contains(why), "{text}: {}", run.err);
    }
}

#[test]
fn what_cannot_be_read_is_listed_and_no_row_is_dropped() {
    let (students, summary) = Course::new().marks_of(
        "name,1,2,3,4\nStudent 1,*9,6/8,\nStudent 2,#NAME?,04-Mar,no idea\nStudent 3,*9,3/4/2027,2027-06-03\n\
         student  1,*5,46085,0\n,5*,3/4,0\nStudent 4,*5,0,75,(1,2,3)\nStudent 5,2^(2^30),3/4,0\n",
    );
    let wanted = [
        "Student 1 wsb",
        "Student 2 uuu",
        "Student 3 wuu",
        "student 1 cuc",
        "(row 6) wcc",
        "Student 4 uuu",
        "Student 5 ucc",
    ];
    assert_eq!(students, wanted);
    let reasons =
        Vec::from_iter(summary["unreadable"].as_array().unwrap().iter().map(|it| it["reason"].to_string()));
    let count = |words| reasons.iter().filter(|reason| reason.contains(words)).count();
    assert_eq!([reasons.len(), count("the date"), count("a formula"), count("more cells")], [10, 4, 1, 3]);
    let remarks = summary["remarks"].to_string();
    assert!(
        ["appears more than once", "has no name", "no such problem"].iter().all(|it| remarks.contains(it)),
        "{remarks}"
    );
    let first = &summary["problems"][0];
    assert!(
        first["correct"] == 1
            && first["slips"] == 2
            && first["commonest_slip"] == "the plain sum in place of XOR"
    );
}

#[test]
fn workbooks_are_read_and_written_with_text_as_text() {
    let (course, mut book) = (Course::new(), rust_xlsxwriter::Workbook::new());
    let sheet = book.add_worksheet();
    sheet.write(1, 1, "Name").unwrap().write_row(1, 2, [1, 2, 3]).unwrap();
    sheet.write_row(2, 1, ["=1+1", "*5"]).unwrap().write_row(2, 3, [0.75, 0.0]).unwrap();
    let (date, day) = (rust_xlsxwriter::Format::new().set_num_format("d/m"), 46_085);
    sheet.write_row(3, 1, ["Student 2", "<b>"]).unwrap().write_with_format(3, 3, day, &date).unwrap();
    book.add_worksheet().write(0, 0, "Notes").unwrap();
    book.save(course.path("answers.xlsx")).unwrap();
    let (students, summary) = course.marks(&[&course.path("answers.xlsx")]);
    assert_eq!(students, ["=1+1 ccc", "Student 2 uub"]);
    assert!(summary["unreadable"][1]["reason"].to_string().contains("the date 2026-03-04"), "{summary}");
    assert!(summary["remarks"][0].to_string().contains("Sheet2 has no columns"), "{summary}");

    let written = |name: &str| {
        assert_eq!(course.run(&[&course.path("answers.xlsx"), "-o", &course.path(name)]).status, 0);
        course.path(name)
    };
    let mut marks = calamine::open_workbook_auto(written("marks.xlsx")).unwrap();
    let scores = marks.worksheet_range("Marks").unwrap();
    assert_eq!(
        scores[1][..4],
        [Data::String("=1+1".into()), Data::Float(3.0), Data::Float(3.0), Data::Float(1.0)]
    );
    assert_eq!(scores[2][3], Data::Empty);
    assert_eq!(marks.worksheet_range("Feedback").unwrap()[2][2], Data::String("0.75".into()));
    assert_eq!(marks.worksheet_range("To check").unwrap().height(), 4);
    assert!(fs::read_to_string(written("marks.csv")).unwrap().contains("\n'=1+1,3,3,"));
    assert!(!fs::read_to_string(written("marks.html")).unwrap().contains("<b>"));
    assert!(
        course
            .run(&[&course.path("answers.xlsx"), "-o", &course.path("answers.xlsx")])
            .err
            .contains("is an input")
    );
}

#[test]
fn each_student_has_a_paper_of_their_own_and_is_marked_on_it() {
    let course = Course::new();
    let list: String = (1..=12).map(|number| format!("Student {number},{number}@example.org\n")).collect();
    let list = course.write("class.csv", format!("Name,Email\n{list}"));
    let (set, exam) = (course.path("set.json"), course.path("exam.tex"));
    let made = output(&[
        "quiz",
        "--seed",
        "1",
        "--students",
        &list,
        "--save",
        &set,
        "-o",
        &exam,
        "--key",
        &course.path("key.md"),
        "--json",
    ]);
    let problems = Vec::from_iter(made.lines().map(|line| serde_json::from_str::<Json>(line).unwrap()));
    let papers = Vec::from_iter(problems.chunks(10));
    let fields = |paper: &[Json], names: &[&str]| {
        Vec::from_iter(paper.iter().flat_map(|it| names.iter().map(|name| it[name].to_string())))
    };
    let distinct = |names: &[&str]| {
        HashSet::<Vec<String>>::from_iter(papers.iter().map(|paper| fields(paper, names))).len()
    };
    assert_eq!((papers.len(), distinct(&["expression"]), distinct(&["topic", "kind", "level"])), (12, 12, 1));
    assert_eq!(
        HashSet::<String>::from_iter(papers.iter().map(|paper| paper[0]["expression"].to_string())).len(),
        12
    );
    assert_eq!(fs::read_to_string(exam).unwrap().matches("\\clearpage").count(), 12);

    let mut sheet = csv::Writer::from_path(course.path("answers.csv")).unwrap();
    sheet
        .write_record(["email".to_owned()].into_iter().chain((1..=10).map(|number| format!("Q{number}"))))
        .unwrap();
    for (number, paper) in (1..12).chain([99]).zip(&papers) {
        let answers = paper.iter().map(|problem| problem["answer"].as_str().unwrap().to_owned());
        sheet.write_record([format!("{number}@EXAMPLE.org")].into_iter().chain(answers)).unwrap();
    }
    sheet.flush().unwrap();
    let (students, summary) = course.marks(&[&course.path("answers.csv")]);
    assert_eq!(students[..11], Vec::from_iter((1..12).map(|number| format!("Student {number} cccccccccc"))));
    let remarks = summary["remarks"].to_string();
    assert!(students[11] == "99@EXAMPLE.org " && remarks.contains("not in the set"), "{remarks}");
    assert!(remarks.contains("Student 12 is in the set, but has no row"), "{remarks}");
}

#[test]
fn a_class_list_names_each_student_once() {
    let course = Course::new();
    let run = |text| {
        upstar(&["quiz", "Nim", "--count", "1", "--json", "--students", &course.write("class.csv", text)], "")
    };
    let names = |text| {
        Vec::from_iter(
            run(text)
                .out
                .lines()
                .map(|line| serde_json::from_str::<Json>(line).unwrap()["student"].to_string()),
        )
    };
    assert_eq!(names("Student 1\n\nStudent 2\n"), [r#""Student 1""#, r#""Student 2""#]);
    assert_eq!(names("name\n1, Student\nStudent 2\n"), [r#""1, Student""#, r#""Student 2""#]);
    assert_eq!(
        names("name;email\nA;a@example.org\nA;b@example.org\n"),
        [r#""A (a@example.org)""#, r#""A (b@example.org)""#]
    );
    assert!(run("name\nStudent 1\nstudent 1\n").out.contains("in the class twice"));
    assert!(run("name,group\nStudent 1,A\n,B\n").out.contains("row 3 has no name"));
}

#[test]
fn a_set_and_answers_in_format_1_are_still_marked() {
    let (course, sample) = (Course::new(), include_str!("set-format-1.json"));
    let from_practice = course.write("practice.csv", include_bytes!("answers-format-1.csv"));
    assert!(course.marks(&[&from_practice]).1["remarks"].to_string().contains("another set"));
    course.write("set.json", sample);
    let typed = course.write("typed.csv", "email,1,2\none@example.org,*9,\n");
    assert_eq!(course.marks(&[&from_practice, &typed]).0, ["Student 2 cccccccc", "Student 1 wbbbbbbb"]);
    for (text, why) in
        [(sample.replace("\"version\": 1", "\"version\": 2"), "upgrade upstar"), ("{}".into(), "not a set")]
    {
        course.write("set.json", text);
        assert!(course.run(&[&typed]).err.contains(why));
    }
}
