//! The window and the loop, the same on every platform.
//!
//! The engine's stock executor redraws without rest even when minimised, reads input only once a
//! frame, panics where there is no OpenGL, and holds the mixer's lock as Android suspends. This
//! loop sleeps until the next frame is due or an input arrives, and so can time inputs exactly.

mod events;

use crate::{Host, Start, gpu::Gpu, input::Input};
use anyhow::{Result, anyhow};
use events::Translator;
use fyrox::{
    application::ApplicationHandler,
    core::{color::Color, math::Rect},
    dpi::LogicalSize,
    event::WindowEvent,
    event_loop::{ActiveEventLoop, ControlFlow, EventLoop},
    graphics::server::SharedGraphicsServer,
    graphics_gl::server::GlGraphicsServer,
    window::{Fullscreen, Window, WindowAttributes, WindowId},
};
use glam::Vec2;
use platform::{Platform, Surface};
use std::time::Duration;
use web_time::Instant;

/// Frames are asked for this much sooner than the display shows them, so that vsync sets the pace
/// where there is one and this sets it where there is none.
const EARLY: f64 = 0.85;
/// How often a hidden game looks for files and messages, in seconds.
const HIDDEN_PERIOD: f64 = 1.0;

/// After this many frames, every stored setting has had its effect.
const STARTING_FRAMES: u64 = 3;

/// Plays until the player quits. On the web it returns at once and the page drives the loop.
pub fn run(
    event_loop: EventLoop<()>,
    mut attributes: WindowAttributes,
    platform: Box<dyn Platform>,
    start: Start,
) -> Result<()> {
    let mut host = Host::new(platform, start)?;
    host.app().saves().begin_start();
    // Only a launcher that sizes its window has a size worth remembering.
    let remembers_size = attributes.inner_size.is_some();
    if let Some([width, height]) = host.app().settings().window.filter(|_| remembers_size) {
        attributes.inner_size = Some(LogicalSize::new(width, height).into());
    }
    let shell = Shell {
        host,
        attributes: attributes.with_title(crate::text::GAME),
        remembers_size,
        screen: None,
        translator: Translator::default(),
        born: Instant::now(),
        last_frame: 0.0,
        frames: 0,
        hidden: false,
        failure: None,
    };
    #[cfg(target_arch = "wasm32")]
    {
        fyrox::platform::web::EventLoopExtWebSys::spawn_app(event_loop, shell);
        Ok(())
    }
    #[cfg(not(target_arch = "wasm32"))]
    {
        let mut shell = shell;
        event_loop.run_app(&mut shell)?;
        shell.failure.map_or(Ok(()), Err)
    }
}

/// What exists only while the game has a surface. The fields drop in this order.
struct Screen {
    gpu: Gpu,
    server: SharedGraphicsServer,
    window: Window,
    size: (u32, u32),
    /// Seconds between the display's refreshes.
    refresh: f64,
    fullscreen: bool,
    asked_fullscreen: bool,
    empty: bool,
}

impl Screen {
    fn open(event_loop: &ActiveEventLoop, attributes: WindowAttributes) -> Result<Self> {
        let no_gl = |error| {
            anyhow!(
                "the game needs OpenGL 3.3 or OpenGL ES 3.0, and this display has neither ({error})"
            )
        };
        let (window, server) =
            GlGraphicsServer::new(true, None, event_loop, attributes, false).map_err(no_gl)?;
        let gpu = Gpu::new(&*server).map_err(no_gl)?;
        // Browsers do not tell their rate, but pace redraws themselves.
        let rate = window
            .current_monitor()
            .map_or(240_000, |monitor| monitor.refresh_rate_millihertz().unwrap_or(0).max(60_000));
        let refresh = 1000.0 / f64::from(rate);
        Ok(Self {
            gpu,
            server,
            window,
            size: (0, 0),
            refresh,
            fullscreen: false,
            asked_fullscreen: false,
            empty: false,
        })
    }

    fn show(&mut self, host: &Host, surface: Surface) -> Result<()> {
        let Surface { width, height, .. } = surface;
        if self.size != (width, height) {
            self.size = (width, height);
            self.server.set_frame_size(self.size);
        }
        let target = self.server.back_buffer();
        // Clearing tells a phone's tiled GPU that it need not load the last frame.
        target.clear(Rect::new(0, 0, width as i32, height as i32), Some(Color::BLACK), None, None);
        let size = Vec2::new(width as f32, height as f32);
        let drawn = self.gpu.draw(&*self.server, &target, size, &host.canvas, &host.sprites);
        drawn.map_err(|error| anyhow!("drawing failed: {error}"))?;
        self.window.pre_present_notify();
        // A swap fails when the surface is being taken away; a suspend or a resize follows.
        let _ = self.server.swap_buffers();
        Ok(())
    }
}

struct Shell {
    host: Host,
    attributes: WindowAttributes,
    remembers_size: bool,
    screen: Option<Screen>,
    translator: Translator,
    born: Instant,
    last_frame: f64,
    frames: u64,
    hidden: bool,
    failure: Option<anyhow::Error>,
}

impl Shell {
    fn now(&self) -> f64 {
        self.born.elapsed().as_secs_f64()
    }

    fn fail(&mut self, event_loop: &ActiveEventLoop, error: anyhow::Error) {
        // No caller waits for a page's loop, so its panic hook is what tells the player.
        if cfg!(target_arch = "wasm32") {
            panic!("{error}");
        }
        self.failure = Some(error);
        event_loop.exit();
    }

    fn frame(&mut self) -> Result<()> {
        self.last_frame = self.now();
        let Some(screen) = &mut self.screen else { return Ok(()) };
        let (size, density) = (screen.window.inner_size(), screen.window.scale_factor() as f32);
        let own = Surface { width: size.width, height: size.height, density };
        let surface = self.host.app().platform().surface().unwrap_or(own);
        // This is how Windows shows that a window is minimised.
        screen.empty = surface.width == 0 || surface.height == 0;
        if screen.empty {
            return Ok(());
        }
        self.translator.scale = surface.density / density;

        // What the player or the system does to the window becomes the setting, and the other way
        // round. Browsers may refuse, so each change is asked for once.
        let actual = screen.window.fullscreen().is_some();
        if std::mem::replace(&mut screen.fullscreen, actual) != actual {
            self.host.app().change_settings(|settings| settings.fullscreen = actual);
        }
        let wanted = self.host.app().settings().fullscreen
            && self.host.app().platform().can_switch_fullscreen();
        if std::mem::replace(&mut screen.asked_fullscreen, wanted) != wanted && wanted != actual {
            screen.window.set_fullscreen(wanted.then_some(Fullscreen::Borderless(None)));
        }

        self.host.frame(self.last_frame, surface);
        screen.show(&self.host, surface)?;
        self.frames += 1;
        if self.frames == STARTING_FRAMES {
            self.host.app().saves().end_start();
        }
        Ok(())
    }
}

impl ApplicationHandler for Shell {
    fn resumed(&mut self, event_loop: &ActiveEventLoop) {
        if self.screen.is_none() {
            match Screen::open(event_loop, self.attributes.clone()) {
                Ok(screen) => self.screen = Some(screen),
                Err(error) => return self.fail(event_loop, error),
            }
        }
        self.hidden = false;
        self.host.input(self.now(), Input::Attention(true));
    }

    fn suspended(&mut self, _: &ActiveEventLoop) {
        self.host.input(self.now(), Input::Attention(false));
        self.hidden = true;
        // Android takes the surface away; a page in the back/forward cache keeps its canvas.
        if cfg!(target_os = "android") {
            self.screen = None;
        }
    }

    fn window_event(&mut self, event_loop: &ActiveEventLoop, id: WindowId, event: WindowEvent) {
        // On the web a dropped window goes on reporting its canvas's events beside the new one.
        if self.screen.as_ref().is_none_or(|screen| screen.window.id() != id) {
            return;
        }
        match event {
            WindowEvent::CloseRequested => event_loop.exit(),
            WindowEvent::RedrawRequested => {
                if self.host.app().platform().graphics_restored() {
                    self.screen = None;
                    self.resumed(event_loop);
                }
                if let Err(error) = self.frame() {
                    self.fail(event_loop, error);
                }
            }
            WindowEvent::DroppedFile(path) => self.host.app().open_path(&path),
            WindowEvent::Resized(_) => {
                self.screen.iter_mut().for_each(|screen| screen.empty = false);
                self.host.app().wake();
            }
            event => {
                if let WindowEvent::Occluded(hidden) = event {
                    self.hidden = hidden;
                }
                if let Some(input) = self.translator.translate(&event) {
                    self.host.input(self.now(), input);
                }
            }
        }
    }

    fn about_to_wait(&mut self, event_loop: &ActiveEventLoop) {
        if self.host.app().wants_to_quit() {
            return event_loop.exit();
        }
        let Some(screen) = &self.screen else {
            return event_loop.set_control_flow(ControlFlow::Wait);
        };
        let rest = self.host.app().frame_period();
        let period = if self.hidden || screen.empty {
            HIDDEN_PERIOD
        } else {
            rest.max(screen.refresh * EARLY)
        };
        let due = self.last_frame + period;
        if self.now() >= due {
            screen.window.request_redraw();
            event_loop.set_control_flow(ControlFlow::Wait);
        } else {
            event_loop
                .set_control_flow(ControlFlow::WaitUntil(self.born + Duration::from_secs_f64(due)));
        }
    }

    fn exiting(&mut self, _: &ActiveEventLoop) {
        if self.failure.is_none() {
            self.host.app().saves().end_start();
        }
        self.host.input(self.now(), Input::Attention(false));
        if let Some(Screen { window, fullscreen: false, .. }) = &self.screen.take()
            && self.remembers_size
        {
            let size: LogicalSize<u32> = window.inner_size().to_logical(window.scale_factor());
            if size.width > 0 && size.height > 0 {
                self.host.app().change_settings(|settings| settings.window = Some(size.into()));
            }
        }
    }
}
