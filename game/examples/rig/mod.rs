//! A real OpenGL context for the examples, and the tests' pretend player to drive the game.

#[path = "../../tests/plugin/player/mod.rs"]
pub mod player;

use fyrox::{
    application::ApplicationHandler,
    core::log::Log,
    event::WindowEvent,
    event_loop::{ActiveEventLoop, EventLoop},
    window::WindowId,
};

/// Runs `job` as soon as windows can be made.
pub fn with_display(job: impl FnOnce(&ActiveEventLoop)) {
    struct Once<F>(Option<F>);
    impl<F: FnOnce(&ActiveEventLoop)> ApplicationHandler for Once<F> {
        fn resumed(&mut self, event_loop: &ActiveEventLoop) {
            self.0.take().into_iter().for_each(|job| job(event_loop));
            event_loop.exit();
        }

        fn window_event(&mut self, _: &ActiveEventLoop, _: WindowId, _: WindowEvent) {}
    }
    Log::enable_writing_to_stdout(false);
    EventLoop::new().unwrap().run_app(&mut Once(Some(job))).unwrap();
}
