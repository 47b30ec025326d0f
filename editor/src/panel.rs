//! The Level panel's widgets.

use crate::{
    adding::{self, Addition},
    gallery::Gallery,
    level_files::{MAP_TEMPLATE, folder_for},
};
use fyrox::{
    core::pool::Handle,
    gui::{
        BuildContext, Thickness, UiNode, UserInterface, VerticalAlignment,
        button::{Button, ButtonBuilder, ButtonMessage},
        dropdown_list::{DropdownList, DropdownListBuilder, DropdownListMessage},
        formatted_text::WrapMode,
        grid::{Column, GridBuilder, Row},
        list_view::{ListView, ListViewBuilder, ListViewMessage},
        message::UiMessage,
        text::{Text, TextBuilder, TextMessage},
        text_box::{TextBox, TextBoxBuilder, TextCommitMode},
        utils::{make_dropdown_list_option, make_simple_tooltip},
        widget::{WidgetBuilder, WidgetMessage},
        window::{Window, WindowBuilder, WindowTitle},
    },
};
use game::scripts::NodeDiagnostic;

const MAP_HELP: &str = "Drag a block to move it. Click it, and drag a corner to stretch it.";

#[derive(Clone)]
pub enum Request {
    New {
        template: &'static str,
        name: String,
    },
    Add(Addition),
    OpenGallery,
    Duplicate,
    /// Show the node of the problem with this index.
    Show(usize),
    /// Starts the Engineer, or stops it.
    Solve,
    KeepWin,
    UseSuggestion,
}

pub struct Panel {
    pub window: Handle<Window>,
    name: Handle<TextBox>,
    buttons: Vec<(Handle<Button>, Request)>,
    menus: [Menu; 2],
    /// The rows that only a level has, and the one that only a map has.
    level_rows: [Handle<UiNode>; 4],
    map_row: Handle<UiNode>,
    pub gallery: Gallery,
    diagnostics: Handle<ListView>,
    figures: Handle<Text>,
    status: Handle<Text>,
}

/// The parts that can be added to a level, or to a map.
struct Menu {
    list: Handle<DropdownList>,
    /// Its items, after its title.
    parts: Vec<String>,
}

impl Menu {
    fn new(parts: Vec<String>, ctx: &mut BuildContext) -> Self {
        let labels =
            ["Add part".into()].into_iter().chain(parts.iter().map(|it| adding::label(it)));
        let options = labels.map(|it| make_dropdown_list_option(ctx, &it)).collect();
        let list = DropdownListBuilder::new(spaced())
            .with_items(options)
            .with_selected(0)
            .with_close_on_selection(true)
            .build(ctx);
        Self { list, parts }
    }

    fn chosen(&self, message: &UiMessage, ui: &UserInterface) -> Option<String> {
        let &DropdownListMessage::Selection(Some(item @ 1..)) = message.data_from(self.list)?
        else {
            return None;
        };
        ui.send(self.list, DropdownListMessage::Selection(Some(0)));
        self.parts.get(item - 1).cloned()
    }
}

fn spaced() -> WidgetBuilder {
    WidgetBuilder::new().with_margin(Thickness::uniform(2.0))
}

fn words(text: &str, ctx: &mut BuildContext) -> Handle<Text> {
    TextBuilder::new(spaced().with_vertical_alignment(VerticalAlignment::Center))
        .with_text(text)
        .with_wrap(WrapMode::Word)
        .build(ctx)
}

/// Lays widgets out in equal columns.
fn row(cells: &[Handle<UiNode>], ctx: &mut BuildContext) -> Handle<UiNode> {
    for (column, &cell) in cells.iter().enumerate() {
        ctx[cell].set_column(column);
    }
    let grid = GridBuilder::new(WidgetBuilder::new().with_children(cells.iter().copied()));
    grid.add_row(Row::strict(28.0))
        .add_columns(vec![Column::stretch(); cells.len()])
        .build(ctx)
        .to_base()
}

impl Panel {
    pub fn new(ctx: &mut BuildContext) -> Self {
        let mut buttons = Vec::new();
        let mut button = |label: &str, tip: &str, request, ctx: &mut BuildContext| {
            let widget = spaced().with_tooltip(make_simple_tooltip(ctx, tip));
            let button = ButtonBuilder::new(widget).with_text(label).build(ctx);
            buttons.push((button, request));
            button.to_base()
        };

        let name = TextBoxBuilder::new(spaced())
            .with_text_commit_mode(TextCommitMode::Immediate)
            .with_vertical_text_alignment(VerticalAlignment::Center)
            .build(ctx);
        let templates = [
            ("New bridge", "bridge"),
            ("New tower", "tower"),
            ("New Skyspan", "skyspan"),
            ("New city map", MAP_TEMPLATE),
        ];
        let templates = templates.map(|(label, template)| {
            let folder = folder_for(template);
            let tip = format!("Makes one with the name above, in {folder}, and opens it.");
            button(label, &tip, Request::New { template, name: String::new() }, ctx)
        });
        let menus = [false, true].map(|of_map| Menu::new(adding::part_names(of_map), ctx));
        let adders = [
            menus[0].list.to_base(),
            button("Add scenery", "Shows the pictures to choose from.", Request::OpenGallery, ctx),
        ];
        let duplicators = [(); 2].map(|_| {
            button("Duplicate", "Copies what is selected: Ctrl+D.", Request::Duplicate, ctx)
        });
        let copiers = [
            button(
                "Add corner",
                "Adds a corner to the terrain, after the selected one.",
                Request::Add(Addition::Corner),
                ctx,
            ),
            duplicators[0],
        ];
        let keepers = [
            button(
                "Solve",
                "Has the Engineer find a solution, a master and a challenge. Press again to stop.",
                Request::Solve,
                ctx,
            ),
            button(
                "Keep last win",
                "Stores the last run that you won with Play as the solution.",
                Request::KeepWin,
                ctx,
            ),
            button(
                "Use suggestion",
                "Sets the budget or the star thresholds from the solution.",
                Request::UseSuggestion,
                ctx,
            ),
        ];
        let diagnostics = ListViewBuilder::new(spaced()).build(ctx);
        let (figures, status) = (words("", ctx), words("", ctx));
        ctx[status].set_min_size([0.0, 52.0].into());
        let naming = [words("New level's name", ctx).to_base(), name.to_base()];
        let level_rows = [&adders, &copiers, &keepers[..1], &keepers[1..]].map(|it| row(it, ctx));
        let map_row = row(&[menus[1].list.to_base(), duplicators[1]], ctx);
        ctx[map_row].set_visibility(false);
        let rows = [
            row(&naming, ctx),
            row(&templates[..2], ctx),
            row(&templates[2..], ctx),
            level_rows[0],
            level_rows[1],
            map_row,
            words("Problems (click one to select its node)", ctx).to_base(),
            diagnostics.to_base(),
            figures.to_base(),
            status.to_base(),
            level_rows[2],
            level_rows[3],
        ];
        for (index, &widget) in rows.iter().enumerate() {
            ctx[widget].set_row(index);
        }
        let heights = rows.map(|widget| {
            if widget == diagnostics.to_base::<UiNode>() { Row::stretch() } else { Row::auto() }
        });
        let content = GridBuilder::new(spaced().with_children(rows))
            .add_rows(heights.into())
            .add_column(Column::stretch())
            .build(ctx);
        let window = WindowBuilder::new(WidgetBuilder::new().with_name("LevelPanel"))
            .with_title(WindowTitle::text("Level"))
            .can_close(false)
            .with_content(content)
            .build(ctx);
        let gallery = Gallery::new(ctx);
        Self {
            window,
            name,
            buttons,
            menus,
            level_rows,
            map_row,
            gallery,
            diagnostics,
            figures,
            status,
        }
    }

    pub fn request(&self, message: &UiMessage, ui: &UserInterface) -> Option<Request> {
        if let Some(ListViewMessage::Selection(picked)) = message.data_from(self.diagnostics) {
            return picked.first().copied().map(Request::Show);
        }
        if let Some(part) = self.menus.iter().find_map(|menu| menu.chosen(message, ui)) {
            return Some(Request::Add(Addition::Part(part)));
        }
        if let Some(picture) = self.gallery.chosen(message, ui) {
            return Some(Request::Add(Addition::Scenery(picture)));
        }
        let ButtonMessage::Click = message.data()? else { return None };
        match self.buttons.iter().find(|(button, _)| message.destination() == *button)?.1.clone() {
            Request::New { template, .. } => {
                Some(Request::New { template, name: ui[self.name].text() })
            }
            request => Some(request),
        }
    }

    pub fn list(&self, diagnostics: &[NodeDiagnostic], ui: &mut UserInterface) {
        let ctx = &mut ui.build_ctx();
        let mut items: Vec<_> =
            diagnostics.iter().map(|diagnostic| words(&diagnostic.text, ctx).to_base()).collect();
        if items.is_empty() {
            items.push(words("None.", ctx).to_base());
        }
        ui.send(self.diagnostics, ListViewMessage::Items(items));
    }

    /// Shows the rows for a map, or else those for a level. Tells whether that is a change.
    pub fn suit(&self, is_map: bool, ui: &UserInterface) -> bool {
        let is_new = ui[self.map_row].visibility() != is_map;
        if is_new {
            ui.send(self.map_row, WidgetMessage::Visibility(is_map));
            self.level_rows.iter().for_each(|&it| ui.send(it, WidgetMessage::Visibility(!is_map)));
            self.say(if is_map { MAP_HELP } else { "" }, ui);
        }
        is_new
    }

    /// Tells whether they are new.
    pub fn show_figures(&self, figures: String, ui: &UserInterface) -> bool {
        let is_new = ui[self.figures].text() != figures;
        if is_new {
            ui.send(self.figures, TextMessage::Text(figures));
        }
        is_new
    }

    pub fn say(&self, status: &str, ui: &UserInterface) {
        ui.send(self.status, TextMessage::Text(status.into()));
    }
}
