//! An author who works the editor through its own widgets and keys, one step every few updates.

use fyrox::{
    core::{SafeLock, algebra::Vector2, pool::Handle},
    engine::ApplicationLoopController,
    graph::SceneGraph,
    gui::{
        UiNode,
        button::{Button, ButtonMessage},
        list_view::{ListView, ListViewMessage},
        message::{ButtonState, KeyCode, KeyboardModifiers, MouseButton, OsEvent},
        text::Text,
        text_box::TextBox,
        widget::WidgetMessage,
    },
    script::ScriptTrait,
};
use fyroxed_base::{
    Editor, Message,
    plugin::EditorPlugin,
    scene::{GameScene, Selection, commands::ChangeSelectionCommand},
    world::selection::GraphSelection,
};
use game::{
    scene::{self, Reader},
    scripts::Placed,
};
use sim::level::Level;
use std::{
    cell::{Cell, RefCell},
    collections::VecDeque,
    env, fs,
    path::Path,
    rc::Rc,
    sync::Mutex,
    time::Instant,
};
use tempfile::TempDir;

const UPDATES_BETWEEN_STEPS: u32 = 6;

pub type Step = Box<dyn FnOnce(&mut Editor)>;

thread_local! {
    /// The second half of the last step.
    static NEXT: Cell<Option<Step>> = const { Cell::new(None) };
}

struct Author {
    steps: Rc<RefCell<VecDeque<Step>>>,
    idle: u32,
    /// The editor scans its resources before it begins to load the first scene.
    has_opened: bool,
}

impl EditorPlugin for Author {
    fn on_update(&mut self, editor: &mut Editor, controller: ApplicationLoopController) {
        let loading =
            !editor.loading_scenes.safe_lock().is_empty() || editor.scene_loading_window.is_some();
        self.has_opened |=
            editor.scenes.current_scene_controller_ref().downcast_ref::<GameScene>().is_some();
        self.idle = if loading || !self.has_opened { 0 } else { self.idle + 1 };
        if self.idle >= UPDATES_BETWEEN_STEPS {
            self.idle = 0;
            let step = NEXT.take().or_else(|| self.steps.borrow_mut().pop_front());
            step.map_or_else(|| controller.exit(), |step| step(editor));
        }
    }
}

/// Opens a scene and takes the steps. Returns how many were left when the editor closed.
pub fn work(project: &TempDir, scene: &str, steps: Vec<Step>) -> usize {
    // The editor works in the process's one current folder.
    static TURN: Mutex<()> = Mutex::new(());
    let _turn = TURN.lock().unwrap_or_else(|failed| failed.into_inner());
    env::set_current_dir(project).unwrap();
    let mut editor = editor::for_authoring(format!("data/{scene}.rgs").into()).unwrap();
    let steps = Rc::new(RefCell::new(VecDeque::from(steps)));
    editor.add_editor_plugin(Author { steps: steps.clone(), idle: 0, has_opened: false });
    editor.run_headless();
    env::set_current_dir(env!("CARGO_MANIFEST_DIR")).unwrap();
    steps.borrow().len()
}

pub fn step(work: impl FnOnce(&mut Editor) + 'static) -> Step {
    Box::new(work)
}

pub fn open(scene: &'static str) -> Step {
    step(move |editor| {
        editor.message_sender.send(Message::LoadScene(format!("data/{scene}.rgs").into()))
    })
}

pub fn wait(seconds: f64) -> Step {
    step(move |_| std::thread::sleep(std::time::Duration::from_secs_f64(seconds)))
}

pub fn root(editor: &Editor) -> Placed<'_> {
    let open = editor.scenes.current_scene_controller_ref().downcast_ref::<GameScene>().unwrap();
    Placed { graph: &editor.engine.scenes[open.scene].graph, handle: open.scene_content_root }
}

/// Looks at the open level as the game would read it.
pub fn check(look: impl FnOnce(Level) + 'static) -> Step {
    step(|editor| look(scene::read(root(editor), Path::new("")).level))
}

pub fn saved(project: &TempDir, scene: &str) -> Level {
    let bytes = fs::read(project.path().join(format!("data/{scene}.rgs"))).unwrap();
    Reader::default().level("", &bytes).unwrap()
}

/// Selects the node with the script of this kind that comes at this place in the tree.
pub fn select<T: ScriptTrait>(index: usize) -> Step {
    step(move |editor| {
        let node = root(editor).all::<T>().nth(index).unwrap().0.handle;
        let node = GraphSelection::single_or_empty(node);
        editor.message_sender.do_command(ChangeSelectionCommand::new(Selection::new(node)));
    })
}

fn shows(node: &UiNode, words: &str) -> bool {
    node.cast::<Text>().is_some_and(|text| text.text() == words)
}

/// Presses the button that shows these words.
pub fn press(words: &'static str) -> Step {
    step(move |editor| {
        let ui = editor.engine.user_interfaces.first();
        let (text, _) = ui
            .find_from_root(&mut |node| node.is_globally_visible() && shows(node, words))
            .expect(words);
        let (button, _) =
            ui.find_up(text, &mut |node| node.cast::<Button>().is_some()).expect(words);
        ui.send(button, WidgetMessage::Focus);
        ui.post(button, ButtonMessage::Click);
    })
}

/// Opens one of the Level panel's menus, and chooses an item.
pub fn choose(words: &'static str) -> Step {
    step(move |editor| {
        use fyrox::gui::dropdown_list::{DropdownList, DropdownListMessage};
        let ui = editor.engine.user_interfaces.first();
        let has_words =
            |&item: &Handle<UiNode>| ui.find(item, &mut |node| shows(node, words)).is_some();
        let (panel, _) = ui.find_by_name_from_root("LevelPanel").unwrap();
        let lists = ui
            .traverse_iter(panel)
            .filter(|(_, node)| node.is_globally_visible())
            .filter_map(|(list, node)| Some((list, node.cast::<DropdownList>()?)));
        let mut found = lists.filter_map(|(handle, list)| {
            list.items.iter().position(has_words).map(|index| (handle, index, list.items[index]))
        });
        let (list, index, item) = found.next().expect(words);
        ui.send(list, DropdownListMessage::Open);
        ui.send(item, WidgetMessage::Focus);
        NEXT.set(Some(step(move |editor| {
            editor
                .engine
                .user_interfaces
                .first()
                .send(list, DropdownListMessage::Selection(Some(index)));
        })));
    })
}

/// Waits until the Level panel shows a line that starts so.
pub fn says(start: &'static str) -> Step {
    fn again(start: &'static str, since: Instant) -> Step {
        step(move |editor| {
            let ui = editor.engine.user_interfaces.first();
            let (panel, _) = ui.find_by_name_from_root("LevelPanel").unwrap();
            let lines =
                ui.traverse_iter(panel).filter_map(|(_, node)| Some(node.cast::<Text>()?.text()));
            if !Vec::from_iter(lines).iter().any(|line| line.starts_with(start)) {
                assert!(since.elapsed().as_secs() < 60, "the panel never said {start}");
                NEXT.set(Some(again(start, since)));
            }
        })
    }
    step(move |_| NEXT.set(Some(again(start, Instant::now()))))
}

pub fn pick_problem(index: usize) -> Step {
    step(move |editor| {
        let ui = editor.engine.user_interfaces.first();
        let (panel, _) = ui.find_by_name_from_root("LevelPanel").unwrap();
        let (list, _) = ui.find(panel, &mut |node| node.cast::<ListView>().is_some()).unwrap();
        ui.send(list, ListViewMessage::Selection(vec![index]));
    })
}

/// Clicks into the first text box under a window whose text starts so.
pub fn focus_text(window: &'static str, start: &'static str) -> Step {
    step(move |editor| {
        let ui = editor.engine.user_interfaces.first();
        let (window, _) = ui.find_by_name_from_root(window).unwrap();
        let wanted =
            |node: &UiNode| node.cast::<TextBox>().is_some_and(|it| it.text().starts_with(start));
        ui.send(ui.find(window, &mut |node| wanted(node)).expect(start).0, WidgetMessage::Focus);
    })
}

fn keystroke(button: KeyCode, control: bool, text: &'static str) -> Step {
    step(move |editor| {
        let ui = editor.engine.user_interfaces.first_mut();
        ui.process_os_event(&OsEvent::KeyboardModifiers(KeyboardModifiers {
            control,
            ..Default::default()
        }));
        for state in [ButtonState::Pressed, ButtonState::Released] {
            ui.process_os_event(&OsEvent::KeyboardInput { button, state, text: text.into() });
        }
    })
}

pub fn key(code: KeyCode) -> Step {
    keystroke(code, false, "")
}

pub fn ctrl(code: KeyCode) -> Step {
    keystroke(code, true, "")
}

pub fn write(text: &'static str) -> Step {
    keystroke(KeyCode::F24, false, text)
}

/// Moves the mouse to a place in the level.
pub fn point_at(editor: &mut Editor, place: [f64; 2]) {
    let open = editor.scenes.current_scene_controller_ref().downcast_ref::<GameScene>().unwrap();
    let camera = &editor.engine.scenes[open.scene].graph[open.camera_controller.camera];
    let fyrox::scene::camera::Projection::Orthographic(flat) = camera.projection() else {
        panic!()
    };
    let ui = editor.engine.user_interfaces.first_mut();
    let frame = editor.scene_viewer.frame_bounds(ui);
    let offset = Vector2::from(place).cast::<f32>() - camera.global_position().xy();
    let pixels = offset * frame.size.y / (2.0 * flat.vertical_size);
    let position = frame.center() + Vector2::new(pixels.x, -pixels.y);
    assert!(frame.contains(position), "{place:?} is out of view in {frame:?}");
    ui.process_os_event(&OsEvent::CursorMoved { position });
}

fn left_button(place: [f64; 2], state: ButtonState) -> Step {
    step(move |editor| {
        point_at(editor, place);
        let ui = editor.engine.user_interfaces.first_mut();
        ui.process_os_event(&OsEvent::MouseInput { button: MouseButton::Left, state });
    })
}

pub fn drag(from: [f64; 2], to: [f64; 2]) -> [Step; 3] {
    let moving = step(move |editor| point_at(editor, to));
    [left_button(from, ButtonState::Pressed), moving, left_button(to, ButtonState::Released)]
}

pub fn click(place: [f64; 2]) -> [Step; 3] {
    drag(place, place)
}
