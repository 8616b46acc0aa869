//! `upstar play`.

use std::io::{self, BufRead, IsTerminal, Read};

use rustyline::DefaultEditor;
use serde::Serialize;
use upstar::loopy::Verdict;
use upstar::{Form, Player};
use upstar_calc::ask::explain::Explain;
use upstar_calc::ask::moves::{self, MoveList, Moves};
use upstar_calc::ask::reply::Reply;
use upstar_calc::ask::turn::{Standing, Turn};
use upstar_calc::ask::{self, Move, Question, Subject, coach::Coach, guess::Guess, named::Named};
use upstar_calc::document::{Page, picture};
use upstar_calc::formats::text::{MAX_INPUT, decode};
use upstar_calc::teach::{Explanation, Tense};
use upstar_calc::{Error, ErrorKind};

use crate::args::{Convention, Side, expression};
use crate::console::{Console, Done, Failure, Manner, colours};
use crate::pages::shown;

const HELP: &str =
    "Type a move in your own words, or give its row in `moves`, or the position that it leaves. Or type:
  moves     list your moves, best first
  hint      ask for the engine's choice
  explain   see the worked solution from here
  undo      take back your last move
  swap      change sides, so that the engine moves now
  quit      stop
While the engine thinks, Ctrl-C makes it guess.";

#[derive(clap::Args)]
#[command(after_help = HELP)]
pub(crate) struct Play {
    /// The game: a position, or any sum, negative or braces
    #[arg(value_name = "EXPR", value_parser = expression)]
    expression: String,
    /// Your side
    #[arg(long, visible_alias = "as", value_enum, ignore_case = true, default_value = "left")]
    player: Side,
    /// Who starts [default: you]
    #[arg(long, value_enum, ignore_case = true)]
    first: Option<Side>,
    /// After a move that throws away a win, say why, and offer it back
    #[arg(long)]
    coach: bool,
    #[command(flatten)]
    convention: Convention,
}

struct Match<'a> {
    console: &'a mut Console,
    /// Only at a terminal.
    editor: Option<DefaultEditor>,
    manner: Manner,
    game: Form,
    human: Player,
    turn: Player,
    /// The game before each of the human's turns that has passed, and their side then.
    history: Vec<(Form, Player)>,
    is_coached: bool,
    /// Whether the moves have been listed in this turn.
    is_listed: bool,
    /// A line that was no answer to the coach, and so is the next move.
    unread: Option<String>,
    /// In a loopy game, each position that has been moved from: who moved, and how many turns of the human's there had been.
    passed: Vec<(Form, Player, usize)>,
}

/// What happens in a game, as a program is told of it.
#[derive(Serialize)]
#[serde(tag = "event", rename_all = "lowercase")]
enum Event<'a> {
    Start {
        player: ask::Side,
        first: ask::Side,
    },
    Position {
        position: &'a str,
        turn: ask::Side,
    },
    Move {
        player: ask::Side,
        r#move: &'a str,
        position: &'a str,
    },
    End {
        winner: Option<ask::Side>,
    },
    Error {
        error: &'a Error,
    },
    Help,
    Moves(&'a MoveList),
    Explain(&'a Explanation),
    Hint {
        #[serde(flatten)]
        step: &'a Move,
        wins: Option<bool>,
        draws: bool,
    },
    Undo {
        player: ask::Side,
    },
    Swap {
        player: ask::Side,
    },
    Notice,
    Coach {
        advice: &'a str,
    },
}

#[derive(Serialize)]
struct Told<'a> {
    #[serde(flatten)]
    event: Event<'a>,
    text: &'a str,
}

impl Play {
    pub fn run(self, console: &mut Console) -> Done {
        let (human, turn): (ask::Side, ask::Side) =
            (self.player.into(), self.first.unwrap_or(self.player).into());
        let manner = console.manner().playing(self.convention.play());
        let start = Turn { expression: self.expression.as_str().into(), player: turn };
        let game = console.ask(&start, manner, &self.expression)?.game;
        let is_typed = io::stdin().is_terminal() && !console.options.json;
        let editor = is_typed.then(DefaultEditor::new).and_then(Result::ok);
        let (human, turn, (history, passed, unread)) = (human.into(), turn.into(), Default::default());
        Match {
            console,
            editor,
            manner,
            game,
            human,
            turn,
            history,
            passed,
            is_coached: self.coach,
            is_listed: false,
            unread,
        }
        .run()
    }
}

impl Match<'_> {
    fn run(&mut self) -> Done {
        let (human, turn) = (self.human, self.turn);
        let fate = if self.manner.play.winner(turn) == turn { "wins" } else { "loses" };
        let greeting =
            format!("You are {human}, and {turn} starts. Whoever cannot move {fate}. Type help for more.");
        self.tell(Event::Start { player: human.into(), first: turn.into() }, &greeting)?;
        if turn != human {
            self.draw()?;
        }
        let winner = loop {
            if let Some(winner) = self.standing()?.winner {
                break Player::from(winner);
            } else if self.is_repeated() {
                self.draw()?;
                let text = "This position has come round again, with the same player to move. It is a draw by repetition.";
                return self.tell(Event::End { winner: None }, text);
            } else if self.turn != self.human {
                let (step, verdict) = self.think()?;
                let doubt = if verdict.is_none() { " (It was stopped, so this is a guess.)" } else { "" };
                self.make(&format!("{} {}.{doubt}", self.turn, step.in_words(Tense::Player)), step)?;
            } else if !self.human_turn()? {
                return Ok(());
            }
        };
        self.draw()?;
        let who = if winner == self.human { "You win!" } else { "The engine wins." };
        self.tell(
            Event::End { winner: Some(winner.into()) },
            &format!("{} has no move, so {winner} wins. {who}", self.turn),
        )
    }

    /// Asks a question about the game and whoever is to move.
    fn ask<Q: Question>(
        &mut self,
        question: impl FnOnce(Subject, ask::Side) -> Q,
    ) -> Result<Q::Answer, Error> {
        self.console.try_ask(&question(self.game.clone().into(), self.turn.into()), self.manner)
    }

    fn standing(&mut self) -> Result<Standing, Error> {
        self.ask(|expression, player| Turn { expression, player })
    }

    fn is_repeated(&self) -> bool {
        self.passed.iter().any(|(form, mover, _)| *mover == self.turn && form.terms() == self.game.terms())
    }

    /// Whether the game goes on after this error has stopped the engine's thought.
    fn is_pause(&self, error: &Error) -> bool {
        error.kind() == ErrorKind::Limit || (error.kind() == ErrorKind::Interrupted && self.editor.is_some())
    }

    /// Says something to a person, or tells a program of the `event` as well.
    fn tell(&mut self, event: Event, text: &str) -> Done {
        self.console.show(&Told { event, text: text.trim_matches('\n') }, |_| text.to_owned())
    }

    fn present(&mut self, event: Event, page: &Page) -> Done {
        self.tell(event, &shown(self.console, page, true))
    }

    fn draw(&mut self) -> Done {
        let (coloured, position) =
            (!self.console.options.json && colours(&io::stdout()), self.standing()?.position);
        let picture = self.console.compute(|_| picture::position_text(&self.game, coloured))?;
        self.tell(
            Event::Position { position: &position, turn: self.turn.into() },
            &format!("\n{}\n\n", picture.trim_end()),
        )
    }

    fn make(&mut self, text: &str, step: Move) -> Done {
        self.tell(
            Event::Move { player: self.turn.into(), r#move: &step.name, position: &step.position },
            text,
        )?;
        if self.game.is_loopy() {
            self.passed.push((self.game.clone(), self.turn, self.history.len()));
        }
        (self.game, self.turn) = (step.after, self.turn.opponent());
        Ok(())
    }

    /// The engine's move for whoever's turn it is, and what it gets. It is a guess if a limit or the player stops it.
    fn think(&mut self) -> Done<(Move, Option<Verdict>)> {
        let chosen = match self.ask(|expression, player| Reply { expression, player }) {
            Err(error) if self.is_pause(&error) => {
                let guess = Guess { expression: self.game.clone().into(), player: self.turn.into() };
                self.console
                    .compute_within(self.console.untimed_budget(), |it| self.manner.context(it).ask(&guess))
            }
            chosen => chosen,
        }?;
        Ok((chosen.step.expect("the game ends when there is no move"), chosen.verdict))
    }

    /// The next line, unless the player has left.
    fn read(&mut self, prompt: &str) -> Done<Option<String>> {
        if self.unread.is_some() {
            return Ok(self.unread.take());
        }
        if let Some(editor) = &mut self.editor {
            return Ok(editor.readline(prompt).ok().inspect(|line| _ = editor.add_history_entry(line)));
        }
        let mut line = Vec::new();
        let has_line = io::stdin().lock().take(MAX_INPUT as u64).read_until(b'\n', &mut line)? > 0;
        Ok(has_line.then(|| decode(&line).to_string()))
    }

    /// Asks until the position or the sides change. It is false if the player leaves instead.
    fn human_turn(&mut self) -> Done<bool> {
        self.is_listed = false;
        self.draw()?;
        while let Some(line) = self.read(&format!("{}> ", self.turn))? {
            let result = match line.trim().to_lowercase().as_str() {
                "quit" | "exit" | "resign" => break,
                "" => Ok(false),
                word => self.obey(word, line.trim()),
            };
            match result {
                Ok(false) => {}
                Err(Failure::Error(error))
                    if error.kind() != ErrorKind::Interrupted || self.editor.is_some() =>
                {
                    self.tell(Event::Error { error: &error }, &format!("Sorry, {error}. Try again."))?;
                }
                result => return result,
            }
        }
        Ok(false)
    }

    /// Carries out a command or a move, and says whether that ends the turn.
    fn obey(&mut self, word: &str, line: &str) -> Done<bool> {
        match word {
            "help" | "?" => self.tell(Event::Help, HELP)?,
            "moves" => {
                let list = self.ask(|expression, player| Moves { expression, player })?;
                self.present(Event::Moves(&list), &moves::page(&[&list]))?;
                self.is_listed = true;
            }
            "explain" => {
                let explanation =
                    self.ask(|expression, _| Explain { expression, depth: None, basic: false })?;
                self.present(Event::Explain(&explanation), &explanation.page)?;
            }
            "hint" => {
                let (step, verdict) = self.think()?;
                let lead = match verdict {
                    Some(Verdict::Win) => "You can win by",
                    Some(Verdict::Draw) => "No move wins, but you can draw by",
                    Some(Verdict::Loss) => "No move wins against best play, but you could try",
                    None => "The search was stopped, so this is only a guess, but you could try",
                };
                let (wins, draws) = (verdict.map(|it| it == Verdict::Win), verdict == Some(Verdict::Draw));
                let text = format!("{lead} {}.", step.in_words(Tense::By));
                self.tell(Event::Hint { step: &step, wins, draws }, &text)?;
            }
            "undo" => {
                let before =
                    self.history.pop().ok_or_else(|| Error::invalid("there is no move to take back"))?;
                self.passed.retain(|passed| passed.2 <= self.history.len());
                (self.game, self.human, self.turn) = (before.0, before.1, before.1);
                self.tell(
                    Event::Undo { player: self.human.into() },
                    &format!("Taken back. You are {}.", self.human),
                )?;
                return Ok(true);
            }
            "swap" | "switch" => {
                self.history.push((self.game.clone(), self.human));
                self.human = self.human.opponent();
                self.tell(
                    Event::Swap { player: self.human.into() },
                    &format!("You are now {}.", self.human),
                )?;
                return Ok(true);
            }
            _ => {
                let (name, listed) = (line.to_owned(), self.is_listed);
                let step = self.ask(|expression, player| Named { expression, player, name, listed })?.step;
                let advice = self.advice(&step.name)?;
                self.history.push((self.game.clone(), self.human));
                self.make(&format!("You {}.", step.in_words(Tense::You)), step)?;
                return advice.map_or(Ok(true), |advice| self.offer_back(&advice));
            }
        }
        Ok(false)
    }

    /// What the coach has to say against a move. A limit leaves it with nothing, and it says so.
    fn advice(&mut self, name: &str) -> Done<Option<String>> {
        if !self.is_coached {
            return Ok(None);
        }
        match self.ask(|expression, player| Coach { expression, player, name: name.to_owned() }) {
            Err(error) if self.is_pause(&error) => {
                self.tell(Event::Notice, "The coach was stopped, and cannot judge this move.").map(|()| None)
            }
            answer => Ok(answer?.advice),
        }
    }

    fn offer_back(&mut self, advice: &str) -> Done<bool> {
        self.tell(Event::Coach { advice }, &format!("{advice} Take it back? (yes or no)"))?;
        let line = self.read("yes or no> ")?.unwrap_or_default();
        match line.trim().to_lowercase().as_str() {
            "yes" | "y" | "undo" => return self.obey("undo", ""),
            "no" | "n" | "" => {}
            _ => self.unread = Some(line),
        }
        Ok(true)
    }
}
