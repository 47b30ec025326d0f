use super::{style::*, *};
use crate::input::{Input, Key, Pointer};
use glam::Vec2;
use paint::Canvas;
use platform::{Insets, Surface};

const FINGER: Pointer = Pointer::Finger(0);

fn show(ui: &mut Ui, root: Widget) {
    let metrics =
        Metrics::new(Surface { width: 360, height: 640, density: 1.0 }, Insets::default(), 1.0);
    let mut canvas = Canvas::new();
    canvas.begin(metrics.pixels());
    ui.lay_out(root, None, metrics, &mut canvas);
}

/// Forty buttons, each asking for its own number, over a bar.
fn long_list() -> Widget {
    let rows = (0..40).map(|row: u32| button(format!("row {row}"), None, "Row".into()).on(row));
    col![list("list", rows), button("bar", None, "Bar".into()).on(99_u32).rigid()]
}

fn tap(ui: &mut Ui, at: Vec2) -> Option<u32> {
    ui.point(Input::Down(FINGER, at), 1.0);
    let Intent::Act(action) = ui.point(Input::Up(FINGER, at), 1.0)? else { return None };
    action.get().copied()
}

#[test]
fn what_grows_gets_the_room_that_the_bars_leave() {
    let ui = &mut Ui::default();
    let short = paragraph("Short", BODY);
    let long =
        paragraph("Enough words to need more than one line of a narrow phone's screen", BODY);
    let rooms = [short, long].map(|words| {
        show(ui, col![words, space().id("room"), row![].height(TARGET)]);
        ui.layout().rect("room").unwrap()
    });
    assert_eq!(rooms.map(|room| room.max.y), [630.0 - TARGET - GAP; 2]);
    assert!((rooms[1].min.y - rooms[0].min.y - BODY * LEADING).abs() < 0.01, "{rooms:?}");
}

#[test]
fn overlays_and_badges_are_placed_on_their_own_parent() {
    let ui = &mut Ui::default();
    let (veil, badge) =
        (row![].overlay().id("veil"), row![].square(10.0).in_corner(Vec2::ZERO).id("badge"));
    show(ui, col![row![veil, badge].square(TARGET).id("parent")].centre());
    let [parent, veil, badge] = ["parent", "veil", "badge"].map(|id| ui.layout().rect(id).unwrap());
    assert_eq!((veil, badge.max.x, badge.min.y), (parent, parent.max.x, parent.min.y));
}

#[test]
fn a_list_follows_a_finger_glides_and_stops_at_its_end() {
    let ui = &mut Ui::default();
    show(ui, long_list());
    let at = ui.layout().rect("row 7").unwrap().centre();
    let (row, bar) = (tap(ui, at).unwrap(), ui.layout().rect("bar").unwrap());
    assert_eq!(tap(ui, bar.centre()), Some(99), "the rows behind the bar are out of reach");

    let to = at - Vec2::Y * 3.0 * (TARGET + GAP);
    let intents = [Input::Down(FINGER, at), Input::Move(FINGER, to), Input::Up(FINGER, to)]
        .map(|it| ui.point(it, 1.0));
    assert!(intents.iter().all(Option::is_none));
    show(ui, long_list());
    assert_eq!(tap(ui, at), Some(row + 3));

    for input in [Input::Down(FINGER, at), Input::Move(FINGER, to), Input::Up(FINGER, to)] {
        ui.point(input, 1.0);
    }
    for _ in 0..120 {
        ui.update(0.01);
        show(ui, long_list());
    }
    let [last, list] = ["row 39", "list"].map(|id| ui.layout().rect(id).unwrap());
    assert!((list.max.y - last.max.y - TIGHT).abs() < 0.01);
}

#[test]
fn the_keyboard_brings_the_focused_row_into_view() {
    let ui = &mut Ui::default();
    for row in 0..40 {
        show(ui, long_list());
        ui.key(Key::Down, true);
        show(ui, long_list());
        let node = ui.layout().find(&format!("row {row}")).unwrap();
        assert!(ui.focus() == Some(&node.widget.id) && node.shown() == node.rect, "{row}");
    }
}

#[test]
fn a_field_is_edited_by_whole_letters_up_to_its_limit() {
    let ui = &mut Ui::default();
    show(ui, col![text_field("name", "Name".into(), "Old", 6, |text| text)]);
    let text = |action: Option<Action>| action.unwrap().get::<String>().unwrap().clone();
    assert_eq!(ui.take_prompt().map(|prompt| prompt.text), Some("Old".into()));
    assert_eq!(text(ui.type_text("\u{feff}é\t橋", false)), "é 橋");
    ui.key(Key::Left, true);
    let KeyUse::Taken(erased) = ui.key(Key::Backspace, true) else {
        panic!("the field has the keys")
    };
    assert_eq!(text(erased), "é橋");
    assert_eq!(text(ui.type_text("123456", false)), "é1234橋");
}

#[test]
fn news_waits_behind_an_answer_and_each_piece_shows_once() {
    let (mut toasts, mut shown) = (Toasts::default(), Vec::new());
    ["first", "second", "first"].into_iter().for_each(|news| toasts.queue(news.into()));
    ["no", "yes"].into_iter().for_each(|answer| toasts.answer(answer.into()));
    while let Some(words) = toasts.showing() {
        shown.push(words.to_owned());
        toasts.update(0.5);
    }
    shown.dedup();
    assert_eq!(shown, ["yes", "first", "second"]);
}
