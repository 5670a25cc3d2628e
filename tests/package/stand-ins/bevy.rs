// As much of Bevy as the tuner's code uses: one entity, on one axis.
pub mod prelude {
    pub use bevy_derive::Component;
    use std::any::Any;
    use std::ops::{Add, Deref, DerefMut, Mul, Sub};

    #[derive(Clone, Copy, Default)]
    pub struct Vec3 { pub x: f32 }
    impl Add for Vec3 {
        type Output = Vec3;
        fn add(self, other: Vec3) -> Vec3 { Vec3 { x: self.x + other.x } }
    }
    impl Sub for Vec3 {
        type Output = Vec3;
        fn sub(self, other: Vec3) -> Vec3 { Vec3 { x: self.x - other.x } }
    }
    impl Mul<f32> for Vec3 {
        type Output = Vec3;
        fn mul(self, k: f32) -> Vec3 { Vec3 { x: self.x * k } }
    }
    impl Mul<Vec3> for f32 {
        type Output = Vec3;
        fn mul(self, vector: Vec3) -> Vec3 { vector * self }
    }
    impl Vec3 {
        pub fn smooth_nudge(&mut self, target: &Vec3, rate: f32, dt: f32) {
            *self = *self + (*target - *self) * (1.0 - (-rate * dt).exp());
        }
    }

    pub trait Component: Any {}
    pub struct Update;
    #[derive(Default)]
    pub struct Transform { pub translation: Vec3 }
    pub struct Time(f32);
    impl Time {
        pub fn delta_secs(&self) -> f32 { self.0 }
    }

    pub struct Res<T>(T);
    impl<T> Deref for Res<T> {
        type Target = T;
        fn deref(&self) -> &T { &self.0 }
    }

    /// A query lends this in place of `&mut`, so the borrow checker is as strict as with Bevy.
    pub struct Mut<'a, T>(&'a mut T);
    impl<T> Deref for Mut<'_, T> {
        type Target = T;
        fn deref(&self) -> &T { self.0 }
    }
    impl<T> DerefMut for Mut<'_, T> {
        fn deref_mut(&mut self) -> &mut T { self.0 }
    }

    pub struct Query<Data>(Data);
    impl<'q, A, B> IntoIterator for &'q mut Query<(&mut A, &B)> {
        type Item = (Mut<'q, A>, &'q B);
        type IntoIter = std::iter::Once<Self::Item>;
        fn into_iter(self) -> Self::IntoIter { std::iter::once((Mut(self.0.0), self.0.1)) }
    }
    impl<'q, A, B> IntoIterator for &'q mut Query<(&mut A, &mut B)> {
        type Item = (Mut<'q, A>, Mut<'q, B>);
        type IntoIter = std::iter::Once<Self::Item>;
        fn into_iter(self) -> Self::IntoIter { std::iter::once((Mut(self.0.0), Mut(self.0.1))) }
    }

    /// `Marker` tells a system that reads its component from one that writes it.
    pub trait System<Marker> {
        fn run(&self, time: Res<Time>, transform: &mut Transform, component: &mut dyn Any);
    }
    impl<C: Component, F: Fn(Res<Time>, Query<(&mut Transform, &C)>)> System<(C,)> for F {
        fn run(&self, time: Res<Time>, transform: &mut Transform, component: &mut dyn Any) {
            self(time, Query((transform, component.downcast_ref().unwrap())))
        }
    }
    impl<C: Component, F: Fn(Res<Time>, Query<(&mut Transform, &mut C)>)> System<(C, C)> for F {
        fn run(&self, time: Res<Time>, transform: &mut Transform, component: &mut dyn Any) {
            self(time, Query((transform, component.downcast_mut().unwrap())))
        }
    }

    #[derive(Default)]
    pub struct App { systems: Vec<Box<dyn Fn(f32, &mut Transform, &mut dyn Any)>> }
    impl App {
        pub fn add_plugins(&mut self, plugin: impl Fn(&mut App)) { plugin(self) }

        pub fn add_systems<Marker>(&mut self, _: Update, system: impl System<Marker> + 'static) {
            self.systems.push(Box::new(move |dt, transform, component| {
                system.run(Res(Time(dt)), transform, component)
            }));
        }

        /// Not Bevy's: runs one frame on one entity.
        pub fn step(&self, dt: f32, transform: &mut Transform, component: &mut dyn Any) {
            for system in &self.systems { system(dt, transform, component) }
        }
    }
}
