//! One node of the tree: what it is, how it looks, how it is sized, and what it asks for.

use super::{Action, Style};
use glam::Vec2;
use paint::{Align, Canvas, Rect, Rgba};
use std::any::Any;
use taffy::{
    AlignItems, FlexDirection, JustifyContent, Position,
    prelude::{auto, length, percent},
};

/// What a widget is to the player, whatever it looks like.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum_macros::IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum Role {
    Group,
    Dialog,
    List,
    Text,
    Image,
    Meter,
    Button,
    Switch,
    Slider,
    TextField,
}

pub(super) type Picture = Box<dyn Fn(&mut Canvas, Rect)>;

pub(super) enum Look {
    Nothing,
    /// A card with a shadow.
    Plate(Rgba),
    Fill(Rgba),
    /// The face of the nearest control at or above it.
    Face(Style),
    /// Its label.
    Text(Text),
    Icon(&'static str),
    Picture(Picture),
    /// From 0 to 1.
    Slider(f32),
    Field,
    /// The screen paints here itself, so everything that floats keeps clear.
    Hole,
}

/// Where a floating widget would like to be.
pub(super) struct Anchor {
    /// A place on the screen, and the share of the widget's size that stands there.
    pub at: Vec2,
    pub share: Vec2,
    /// What it keeps clear of, beside the widgets before it.
    pub avoid: Vec<Rect>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Text {
    pub size: f32,
    pub align: Align,
    pub flow: Flow,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Flow {
    /// One line in whatever width it is given, so that new words need no new layout.
    Fit,
    /// One line that asks for its own width.
    Hug,
    Wrap,
}

pub(super) enum Behaviour {
    /// Pointers pass through it.
    Inert,
    /// It only keeps pointers from what is below, as a card or a disabled button does.
    Solid,
    Press(Action),
    Slide(Box<dyn Fn(f32) -> Action>),
    Type {
        text: String,
        most: usize,
        changed: Box<dyn Fn(String) -> Action>,
    },
    Scroll,
}

pub struct Widget {
    /// Names it from frame to frame, and to tests. Every control has one.
    pub id: String,
    pub role: Role,
    pub label: String,
    pub(super) look: Look,
    /// For its words and icons, and those of its children.
    pub(super) colour: Option<Rgba>,
    pub(super) behaviour: Behaviour,
    pub(super) style: taffy::Style,
    pub(super) anchor: Option<Box<Anchor>>,
    pub(super) children: Vec<Widget>,
}

/// Lets [`row!`] and [`column!`] take a widget, an optional one or a list of them alike.
impl IntoIterator for Widget {
    type Item = Self;
    type IntoIter = std::iter::Once<Self>;

    fn into_iter(self) -> Self::IntoIter {
        std::iter::once(self)
    }
}

/// Widgets side by side, with the usual gap.
macro_rules! row {
    ($($child:expr),* $(,)?) => { $crate::ui::Widget::row()$(.with($child))* };
}

/// Widgets one above another, with the usual gap.
macro_rules! column {
    ($($child:expr),* $(,)?) => { $crate::ui::Widget::row().upright()$(.with($child))* };
}

pub(crate) use column as col;
pub(crate) use row;

impl Widget {
    pub(super) fn new(role: Role, look: Look) -> Self {
        // Words shrink to fit, so nothing has a least size but the one that it is given.
        // Being `Relative` makes it what its overlays are measured from.
        let style = taffy::Style {
            min_size: length(0.0),
            position: Position::Relative,
            ..Default::default()
        };
        Self {
            id: String::new(),
            role,
            label: String::new(),
            look,
            colour: None,
            behaviour: Behaviour::Inert,
            style,
            anchor: None,
            children: Vec::new(),
        }
    }

    pub fn row() -> Self {
        Self::new(Role::Group, Look::Nothing).gap(super::style::GAP)
    }

    pub fn with(mut self, children: impl IntoIterator<Item = Self>) -> Self {
        self.children.extend(children);
        self
    }

    pub fn id(mut self, id: impl Into<String>) -> Self {
        self.id = id.into();
        self
    }

    pub fn label(mut self, label: impl Into<String>) -> Self {
        self.label = label.into();
        self
    }

    /// Makes a press ask for this.
    pub fn on(mut self, command: impl Any) -> Self {
        self.behaviour = Behaviour::Press(Action::new(command));
        self
    }

    /// The same, or else leaves the button greyed.
    pub fn on_if(self, possible: bool, command: impl Any) -> Self {
        if possible { self.on(command) } else { self }
    }

    pub fn face(mut self, style: Style) -> Self {
        self.look = Look::Face(style);
        self
    }

    /// Puts it on a card that only shows something: a tap there reaches the world.
    pub fn plate(mut self, colour: Rgba) -> Self {
        self.look = Look::Plate(colour);
        self
    }

    /// Puts it on a card that pointers cannot pass through.
    pub fn card(self) -> Self {
        self.solid().plate(paint::colour::CREAM)
    }

    /// Keeps pointers from the world, but for their swipes.
    pub fn solid(mut self) -> Self {
        self.behaviour = Behaviour::Solid;
        self
    }

    /// Has it drawn by this, in place of its own look.
    pub fn drawn_by(mut self, paint: impl Fn(&mut Canvas, Rect) + 'static) -> Self {
        self.look = Look::Picture(Box::new(paint));
        self
    }

    /// Puts it on a flat, rounded ground.
    pub fn fill(mut self, colour: Rgba) -> Self {
        self.look = Look::Fill(colour);
        self
    }

    pub fn colour(mut self, colour: Rgba) -> Self {
        self.colour = Some(colour);
        self
    }

    pub fn align(mut self, align: Align) -> Self {
        if let Look::Text(text) = &mut self.look {
            text.align = align;
        }
        self
    }

    /// Makes a line of text as wide as its words.
    pub fn hug(mut self) -> Self {
        if let Look::Text(text) = &mut self.look {
            text.flow = Flow::Hug;
        }
        self
    }

    pub fn upright(mut self) -> Self {
        self.style.flex_direction = FlexDirection::Column;
        self
    }

    pub fn gap(mut self, gap: f32) -> Self {
        self.style.gap = length(gap);
        self
    }

    pub fn pad(self, padding: f32) -> Self {
        self.pad_sides(padding, padding)
    }

    pub fn pad_sides(mut self, across: f32, up_and_down: f32) -> Self {
        let (left, top) = (length(across), length(up_and_down));
        self.style.padding = taffy::Rect { left, right: left, top, bottom: top };
        self
    }

    /// A width that it keeps.
    pub fn width(mut self, width: f32) -> Self {
        (self.style.size.width, self.style.min_size.width) = (length(width), length(width));
        self
    }

    /// A height that it keeps.
    pub fn height(mut self, height: f32) -> Self {
        (self.style.size.height, self.style.min_size.height) = (length(height), length(height));
        self
    }

    pub fn square(self, side: f32) -> Self {
        self.width(side).height(side)
    }

    /// As wide as its parent has room for, up to this.
    pub fn width_up_to(mut self, most: f32) -> Self {
        (self.style.size.width, self.style.max_size.width) = (length(most), percent(1.0));
        self
    }

    /// As wide as its contents, up to this.
    pub fn width_at_most(mut self, most: f32) -> Self {
        self.style.max_size.width = length(most);
        self
    }

    /// As high as its parent has room for, up to this.
    pub fn height_up_to(mut self, most: f32) -> Self {
        (self.style.size.height, self.style.max_size.height) = (length(most), percent(1.0));
        self
    }

    /// Takes an equal share of its parent's spare room, along the parent's direction.
    pub fn grow(mut self) -> Self {
        (self.style.flex_grow, self.style.flex_basis) = (1.0, length(0.0));
        self.style.size.width = auto();
        self
    }

    /// Keeps its own size when its parent is short of room.
    pub fn rigid(mut self) -> Self {
        self.style.flex_shrink = 0.0;
        self
    }

    /// Gathers its children in the middle of its own direction.
    pub fn centre_along(mut self) -> Self {
        self.style.justify_content = JustifyContent::CENTER;
        self
    }

    /// Gives its children their own sizes across its direction, in the middle.
    pub fn centre_across(mut self) -> Self {
        self.style.align_items = AlignItems::CENTER;
        self
    }

    pub fn centre(self) -> Self {
        self.centre_along().centre_across()
    }

    /// Gives its children their own sizes across its direction: at a row's foot, a column's right.
    pub fn end_across(mut self) -> Self {
        self.style.align_items = AlignItems::END;
        self
    }

    /// Takes it out of the flow, and lays it over all of its parent.
    pub fn overlay(mut self) -> Self {
        (self.style.position, self.style.inset) = (Position::Absolute, length(0.0));
        self
    }

    /// Takes it out of the flow, and sets it this far in from its parent's top right corner.
    pub fn in_corner(mut self, inset: Vec2) -> Self {
        self.style.position = Position::Absolute;
        (self.style.inset.right, self.style.inset.top) = (length(inset.x), length(inset.y));
        self
    }

    /// Takes it out of the flow, and puts the point that is `share` of the way across it at a place
    /// on the screen, or as near as keeps it inside its parent and off `avoid` and earlier widgets.
    pub fn anchored(mut self, at: Vec2, share: Vec2, avoid: Vec<Rect>) -> Self {
        self.style.position = Position::Absolute;
        self.anchor = Some(Anchor { at, share, avoid }.into());
        self
    }

    pub fn is_control(&self) -> bool {
        matches!(self.behaviour, Behaviour::Press(_) | Behaviour::Slide(_) | Behaviour::Type { .. })
    }
}
