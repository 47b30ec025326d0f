//! The window in which scenery is chosen by its picture.

use crate::thumbnails;
use fyrox::{
    core::pool::Handle,
    engine::Engine,
    gui::{
        BuildContext, HorizontalAlignment, Orientation, Thickness, UserInterface,
        button::{Button, ButtonBuilder, ButtonMessage},
        image::{Image, ImageBuilder, ImageMessage},
        message::UiMessage,
        scroll_viewer::ScrollViewerBuilder,
        stack_panel::StackPanelBuilder,
        text::TextBuilder,
        widget::WidgetBuilder,
        window::{Window, WindowAlignment, WindowBuilder, WindowMessage, WindowTitle},
        wrap_panel::WrapPanelBuilder,
    },
};

struct Tile {
    name: &'static str,
    button: Handle<Button>,
    image: Handle<Image>,
}

pub struct Gallery {
    window: Handle<Window>,
    tiles: Vec<Tile>,
}

impl Gallery {
    pub fn new(ctx: &mut BuildContext) -> Self {
        let tiles = Vec::from_iter(paint::scenery_names().map(|name| {
            let square = WidgetBuilder::new().with_width(64.0).with_height(64.0);
            let image = ImageBuilder::new(square.with_margin(Thickness::uniform(4.0))).build(ctx);
            ctx[image].set_horizontal_alignment(HorizontalAlignment::Center);
            let label = TextBuilder::new(WidgetBuilder::new())
                .with_horizontal_text_alignment(HorizontalAlignment::Center)
                .with_text(name.replace('_', " "))
                .build(ctx);
            let both = WidgetBuilder::new().with_child(image).with_child(label);
            let tile = WidgetBuilder::new().with_width(104.0).with_height(94.0);
            let button = ButtonBuilder::new(tile.with_margin(Thickness::uniform(2.0)))
                .with_content(StackPanelBuilder::new(both).build(ctx))
                .build(ctx);
            Tile { name, button, image }
        }));
        let buttons =
            WidgetBuilder::new().with_children(tiles.iter().map(|it| it.button.to_base()));
        let rows = WrapPanelBuilder::new(buttons).with_orientation(Orientation::Horizontal);
        let content =
            ScrollViewerBuilder::new(WidgetBuilder::new()).with_content(rows.build(ctx)).build(ctx);
        let window = WindowBuilder::new(WidgetBuilder::new().with_width(1000.0).with_height(630.0))
            .with_title(WindowTitle::text("Click the scenery to add"))
            .can_minimize(false)
            .with_content(content)
            .open(false)
            .build(ctx);
        Self { window, tiles }
    }

    /// The pictures are taken only now, as there is nothing to draw with when the editor starts.
    pub fn open(&self, engine: &Engine) {
        let ui = engine.user_interfaces.first();
        for tile in self.tiles.iter().filter(|tile| ui[tile.image].texture.is_none()) {
            ui.send(tile.image, ImageMessage::Texture(thumbnails::scenery(engine, tile.name)));
        }
        let alignment = WindowAlignment::Center;
        ui.send(self.window, WindowMessage::Open { alignment, modal: false, focus_content: true });
    }

    /// Closes once something is chosen, since it covers the level.
    pub fn chosen(&self, message: &UiMessage, ui: &UserInterface) -> Option<&'static str> {
        let ButtonMessage::Click = message.data()? else { return None };
        let tile = self.tiles.iter().find(|tile| message.destination() == tile.button)?;
        ui.send(self.window, WindowMessage::Close);
        Some(tile.name)
    }
}
