// As much of macroquad as the fixture uses. `run` draws a frame for each of FRAME_TIMES.
pub use macroquad_macro::main;
use std::cell::Cell;
use std::future::Future;
use std::pin::Pin;
use std::sync::Arc;
use std::task::{Context, Poll, Wake, Waker};

thread_local!(static FRAME_TIME: Cell<f32> = Cell::new(0.0));

struct Idle;
impl Wake for Idle {
    fn wake(self: Arc<Self>) {}
}

pub fn run(game: impl Future) {
    let mut game = Box::pin(game);
    let waker = Waker::from(Arc::new(Idle));
    for seconds in std::env::var("FRAME_TIMES").unwrap().split(' ') {
        FRAME_TIME.with(|time| time.set(seconds.parse().unwrap()));
        let _ = game.as_mut().poll(&mut Context::from_waker(&waker));
    }
}

pub struct NextFrame { has_waited: bool }
impl Future for NextFrame {
    type Output = ();
    fn poll(mut self: Pin<&mut Self>, _: &mut Context) -> Poll<()> {
        if std::mem::replace(&mut self.has_waited, true) { Poll::Ready(()) } else { Poll::Pending }
    }
}

pub mod prelude {
    #[derive(Clone, Copy)]
    pub struct Vec2 { pub x: f32, pub y: f32 }
    impl Vec2 {
        pub const ZERO: Vec2 = vec2(0.0, 0.0);
        pub fn lerp(self, to: Vec2, share: f32) -> Vec2 {
            vec2(self.x + (to.x - self.x) * share, self.y + (to.y - self.y) * share)
        }
    }

    pub struct Color;
    pub const WHITE: Color = Color;

    pub const fn vec2(x: f32, y: f32) -> Vec2 { Vec2 { x, y } }
    pub fn draw_circle(_x: f32, _y: f32, _radius: f32, _: Color) {}
    pub fn get_frame_time() -> f32 { super::FRAME_TIME.with(|time| time.get()) }
    pub fn next_frame() -> super::NextFrame { super::NextFrame { has_waited: false } }
}
