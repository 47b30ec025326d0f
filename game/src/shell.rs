//! The window and the loop, the same on every platform.
//!
//! The engine's stock executor redraws without rest even when minimised, reads input only once a
//! frame, panics where there is no OpenGL, and holds the mixer's lock as Android suspends. This
//! loop sleeps until the next frame is due or an input arrives, and so can time inputs exactly.

use crate::{Host, Start, gpu::Gpu, t};
use anyhow::{Result, anyhow};
use fyrox::{
    application::ApplicationHandler,
    core::{color::Color, math::Rect},
    dpi::LogicalSize,
    event::{Event, WindowEvent},
    event_loop::{ActiveEventLoop, ControlFlow, EventLoop},
    graphics::server::SharedGraphicsServer,
    graphics_gl::server::GlGraphicsServer,
    monitor::MonitorHandle,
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

/// The display gave neither kind of context. It holds what the driver said.
#[derive(Debug, thiserror::Error)]
#[error("{}", t!("no-opengl", why = self.0.as_str()))]
pub struct NoOpenGl(String);

/// Plays until the player quits. On the web it returns at once and the page drives the loop.
pub fn run(
    event_loop: EventLoop<()>,
    mut attributes: WindowAttributes,
    platform: Box<dyn Platform>,
    start: Start,
) -> Result<()> {
    let mut host = Host::new(platform, start)?;
    host.game.saves().begin_start();
    // Only a launcher that sizes its window has a size worth remembering.
    let remembers_size = attributes.inner_size.is_some();
    if let Some([width, height]) = host.game.settings().window.filter(|_| remembers_size) {
        attributes.inner_size = Some(LogicalSize::new(width, height).into());
    }
    let shell = Shell {
        host,
        attributes: attributes.with_title(t!("game")),
        remembers_size,
        display: None,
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
struct Display {
    gpu: Gpu,
    server: SharedGraphicsServer,
    window: Window,
    size: (u32, u32),
    /// Seconds between the display's refreshes.
    refresh: f64,
    fullscreen: bool,
    /// Whether the window has been asked to bring up a keyboard.
    keyboard: bool,
    empty: bool,
}

impl Display {
    fn open(event_loop: &ActiveEventLoop, attributes: WindowAttributes) -> Result<Self> {
        let (window, server) = GlGraphicsServer::new(true, None, event_loop, attributes, false)
            .map_err(|error| NoOpenGl(error.to_string()))?;
        let gpu = Gpu::new(&*server)
            .map_err(|error| anyhow!(t!("driver-refused", why = error.to_string())))?;
        let refresh = refresh(&window);
        Ok(Self {
            gpu,
            server,
            window,
            size: (0, 0),
            refresh,
            fullscreen: false,
            keyboard: false,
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
        let (canvas, sprites) = host.game.picture();
        let drawn = self.gpu.draw(&*self.server, &target, size, canvas, sprites);
        drawn.map_err(|error| anyhow!("drawing failed: {error}"))?;
        self.window.pre_present_notify();
        // A swap fails when the surface is being taken away; a suspend or a resize follows.
        let _ = self.server.swap_buffers();
        Ok(())
    }
}

/// Seconds between the display's refreshes, or fewer where the display itself holds frames back.
fn refresh(window: &Window) -> f64 {
    // Browsers pace redraws themselves, and a timer beside that would cost a seventh of a frame.
    if cfg!(target_arch = "wasm32") {
        return 0.0;
    }
    // Android tells winit no rate, and changes it at will, but a swap there always waits its turn.
    let monitor = window.current_monitor().filter(|_| !cfg!(target_os = "android"));
    let millihertz =
        monitor.map_or(240_000, |it| it.refresh_rate_millihertz().unwrap_or(0).max(60_000));
    1000.0 / f64::from(millihertz)
}

struct Shell {
    host: Host,
    attributes: WindowAttributes,
    remembers_size: bool,
    display: Option<Display>,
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
        let Some(display) = &mut self.display else { return Ok(()) };
        let (size, density) = (display.window.inner_size(), display.window.scale_factor() as f32);
        let own = Surface { width: size.width, height: size.height, density };
        let surface = self.host.game.platform().surface().unwrap_or(own);
        // This is how Windows shows that a window is minimised.
        display.empty = surface.width == 0 || surface.height == 0;
        if display.empty {
            return Ok(());
        }

        // On X11 the window reports what it asked for, so its size must agree.
        let fills = |monitor: MonitorHandle| size.width >= monitor.size().width * 9 / 10;
        display.fullscreen = display.window.fullscreen().is_some()
            && display.window.current_monitor().is_none_or(fills);
        if let Some(wanted) = self.host.game.follow_fullscreen(display.fullscreen) {
            display.window.set_fullscreen(wanted.then_some(Fullscreen::Borderless(None)));
        }
        self.host.frame(self.last_frame, surface, surface.density / density);
        if std::mem::replace(&mut display.keyboard, self.host.game.wants_keyboard())
            != display.keyboard
        {
            display.window.set_ime_allowed(display.keyboard);
        }
        display.show(&self.host, surface)?;
        self.frames += 1;
        if self.frames == STARTING_FRAMES {
            self.host.game.saves().end_start();
        }
        Ok(())
    }
}

impl ApplicationHandler for Shell {
    fn resumed(&mut self, event_loop: &ActiveEventLoop) {
        if self.display.is_none() {
            match Display::open(event_loop, self.attributes.clone()) {
                Ok(display) => self.display = Some(display),
                Err(error) => return self.fail(event_loop, error),
            }
        }
        self.hidden = false;
        self.host.event(self.now(), &Event::Resumed);
    }

    fn suspended(&mut self, _: &ActiveEventLoop) {
        self.host.event(self.now(), &Event::Suspended);
        self.hidden = true;
        // Android takes the surface away; a page in the back/forward cache keeps its canvas.
        if cfg!(target_os = "android") {
            self.display = None;
        }
    }

    fn window_event(&mut self, event_loop: &ActiveEventLoop, id: WindowId, event: WindowEvent) {
        // On the web a dropped window goes on reporting its canvas's events beside the new one.
        if self.display.as_ref().is_none_or(|display| display.window.id() != id) {
            return;
        }
        match event {
            WindowEvent::CloseRequested => event_loop.exit(),
            WindowEvent::RedrawRequested => {
                if self.host.game.platform().graphics_restored() {
                    self.display = None;
                    self.resumed(event_loop);
                }
                if let Err(error) = self.frame() {
                    self.fail(event_loop, error);
                }
            }
            event => {
                match event {
                    WindowEvent::Occluded(hidden) => self.hidden = hidden,
                    WindowEvent::Resized(_) => {
                        self.display.iter_mut().for_each(|it| it.empty = false)
                    }
                    _ => {}
                }
                self.host.event(self.now(), &Event::WindowEvent { window_id: id, event });
            }
        }
    }

    fn about_to_wait(&mut self, event_loop: &ActiveEventLoop) {
        if self.host.game.wants_to_quit() {
            return event_loop.exit();
        }
        let Some(display) = &self.display else {
            return event_loop.set_control_flow(ControlFlow::Wait);
        };
        let rest = self.host.game.frame_period();
        let period = if self.hidden || display.empty {
            HIDDEN_PERIOD
        } else {
            rest.max(display.refresh * EARLY)
        };
        let due = self.last_frame + period;
        if self.now() >= due {
            display.window.request_redraw();
            event_loop.set_control_flow(ControlFlow::Wait);
        } else {
            event_loop
                .set_control_flow(ControlFlow::WaitUntil(self.born + Duration::from_secs_f64(due)));
        }
    }

    fn exiting(&mut self, _: &ActiveEventLoop) {
        // No setting is to blame for a missing driver.
        if self.failure.as_ref().is_none_or(|failure| failure.is::<NoOpenGl>()) {
            self.host.game.saves().end_start();
        }
        self.host.stop(self.now());
        if let Some(Display { window, fullscreen: false, .. }) = &self.display.take()
            && self.remembers_size
        {
            let size: LogicalSize<u32> = window.inner_size().to_logical(window.scale_factor());
            if size.width > 0 && size.height > 0 {
                self.host.game.change_settings(|settings| settings.window = Some(size.into()));
            }
        }
    }
}
