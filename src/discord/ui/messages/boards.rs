//! Puts boards in a message, in its reader's style.

use crate::discord::ui::Message;
use crate::game::{Coord, Mark, Size};
use crate::players::Style;
use crate::render::{self, Board, Scene, Window};
use crate::text::{Language, say};

/// One of two boards that takes more characters than this, row by row, is only summed up.
const ROWS_OF_A_PAIR: usize = 600;

/// How a message is to be written, for the one person or the channel that will read it.
#[derive(Clone, Copy)]
pub struct RenderOptions {
    pub language: Language,
    pub style: Style,
    /// Whether a picture can be sent. If not, the `paper` style takes its place.
    pub has_pictures: bool,
    /// Whether an embed can be sent, which is the only way to have text below a picture.
    pub has_embeds: bool,
}

/// A board, and the line that says whose it is.
pub(super) struct TitledBoard {
    pub title: String,
    pub board: Board,
    /// An ocean grid, not a target grid.
    pub is_fleet: bool,
}

impl RenderOptions {
    /// Leaves pictures out unless the bot `can_attach` files there.
    pub fn with_files(self, can_attach: bool) -> Self {
        Self { has_pictures: self.has_pictures && can_attach, ..self }
    }

    /// Whether one message shows two boards.
    pub fn shows_two(self) -> bool {
        self.style == Style::Image && self.has_pictures
    }

    /// Whether one message shows two boards of this size side by side, each big enough to aim from.
    pub fn shows_both(self, size: Size) -> bool {
        self.shows_two() && !size.is_big()
    }

    /// Whether two boards in one message, which emoji cannot show, are drawn as a picture.
    pub fn draws_pairs(self) -> bool {
        matches!(self.style, Style::Emoji | Style::Image) && self.has_pictures
    }

    /// A board with its [`render::Heat`]. In words, the message must say all that matters of it.
    pub(super) fn heat_map(self, message: Message, board: Board) -> Message {
        let language = self.language;
        if self.draws_pairs() {
            let alt = format!("{} {}", say!(language, "heat-alt"), render::alt_text(language, &board));
            message.note(&say!(language, "heat-legend")).picture(Scene::new(board, None), alt)
        } else if self.style == Style::Words {
            message
        } else {
            message.line(render::heat_on_paper(&board)).note(&say!(language, "heat-legend-paper"))
        }
    }

    /// Shows `main`, and in the image style `other` too. A big board's window is on `centre`, or
    /// else on the latest shot.
    pub(super) fn board(
        self,
        message: Message,
        main: TitledBoard,
        other: Option<TitledBoard>,
        centre: Option<Coord>,
    ) -> Message {
        let (language, grid) = (self.language, &main.board.grid);
        let size = grid.size();
        match self.style {
            Style::Image if self.has_pictures => match other {
                Some(other) => self.pair(message, main, other, false),
                None => self.picture(message, main),
            },
            Style::Emoji if self.has_pictures || !size.is_big() => {
                let centre = centre.or(grid.latest().last().copied()).or(grid.marked(Mark::Ship).next());
                let window = Window::around(centre.unwrap_or(Coord::new(0, 0)), size);
                let message = message.line(main.title.clone()).line(render::emoji(grid, window));
                if !size.is_big() {
                    return message;
                }

                let example = if window.last == size.last() { Coord::new(0, 0) } else { size.last() };
                let alt = render::alt_text(language, &main.board);
                message
                    .note(&say!(language, "window", from = window.first, to = window.last, example))
                    .caption(say!(language, "whole-board", title = main.title))
                    .picture(Scene::new(main.board, None), alt)
            }
            Style::Words => {
                let ships =
                    render::fleet_in_words(language, &main.board).into_iter().filter(|_| main.is_fleet);
                let about = say!(language, "size-in-words", size = size.width(), last = size.last());
                let message = message.line(main.title).optional_lines([about]).lines(ships);
                if main.is_fleet {
                    // Its ships' lines tell the hits, so the misses may go if there is no room.
                    message.optional_lines((!grid.latest().is_empty()).then(|| render::words(language, grid)))
                } else {
                    message.line(render::words(language, grid))
                }
            }
            Style::Emoji | Style::Image | Style::Paper => message.line(main.title).line(render::paper(grid)),
        }
    }

    /// A target grid that leaves room for five rows of buttons. So a big one is only a picture.
    pub(super) fn board_to_aim_from(
        self,
        message: Message,
        target: TitledBoard,
        own: TitledBoard,
    ) -> Message {
        if target.board.grid.size().is_big() && self.draws_pairs() {
            let alt = render::alt_text(self.language, &target.board);
            message.caption(target.title).picture(Scene::low(target.board), alt)
        } else {
            self.board(message, target, Some(own), None)
        }
    }

    /// Two boards in one message, which emoji cannot show. Unless they are to be `even`, the first matters more.
    pub(super) fn pair(
        self,
        message: Message,
        first: TitledBoard,
        second: TitledBoard,
        is_even: bool,
    ) -> Message {
        let language = self.language;
        if self.draws_pairs() {
            let [alt, other_alt] = [&first, &second].map(|each| render::alt_text(language, &each.board));
            let scene = if is_even {
                Scene::even(first.board, second.board)
            } else {
                Scene::new(first.board, Some(second.board))
            };
            let key = if scene.is_side_by_side() { "pair-beside" } else { "pair-below" };
            return message
                .caption(say!(language, key, first = first.title, second = second.title))
                .picture(scene, say!(language, key, first = alt, second = other_alt));
        }
        let has_empty =
            [&first, &second].iter().any(|each| each.board.grid.marked(Mark::Empty).next().is_some());
        let key = if has_empty { "paper-legend-empty" } else { "paper-legend" };
        let legend = first.is_fleet.then(|| say!(language, key));
        match self.style {
            Style::Words => [first, second].into_iter().fold(message, |message, each| {
                let TitledBoard { title, board, is_fleet } = each;
                if is_fleet {
                    return message.line(title).lines(render::fleet_in_words(language, &board));
                }
                let rows = render::words(language, &board.grid);
                let fits = rows.chars().count() <= ROWS_OF_A_PAIR;
                message.line(title).line(if fits { rows } else { render::alt_text(language, &board) })
            }),
            Style::Emoji | Style::Image | Style::Paper => [first, second]
                .into_iter()
                .fold(message, |message, each| message.line(each.title).line(render::paper(&each.board.grid)))
                .notes(legend),
        }
    }

    /// Adds the lines that belong between a board and its buttons.
    pub(super) fn under_board(self, message: Message, lines: Vec<String>) -> Message {
        if message.file().is_some() && self.has_embeds { message.embed(lines) } else { message.lines(lines) }
    }

    fn picture(self, message: Message, TitledBoard { title, board, .. }: TitledBoard) -> Message {
        let alt = render::alt_text(self.language, &board);
        message.caption(title).picture(Scene::new(board, None), alt)
    }
}
