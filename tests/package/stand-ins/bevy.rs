// As much of Bevy 0.15 as the tuner's code and the fixtures use: one entity, on one axis.
pub mod prelude {
    pub use bevy_derive::{Component, Resource};
    use std::any::Any;
    use std::iter::{once, Once};
    use std::marker::PhantomData;
    use std::ops::{Add, Deref, DerefMut, Mul, MulAssign, Sub};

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
    impl MulAssign<f32> for Vec3 {
        fn mul_assign(&mut self, k: f32) { self.x *= k }
    }
    // As in glam, this second operand leaves the type of a bare literal open.
    impl MulAssign<Vec3> for Vec3 {
        fn mul_assign(&mut self, other: Vec3) { self.x *= other.x }
    }
    impl Vec3 {
        pub fn splat(x: f32) -> Vec3 { Vec3 { x } }
        pub fn lerp(self, to: Vec3, share: f32) -> Vec3 { self + (to - self) * share }
        pub fn smooth_nudge(&mut self, target: &Vec3, rate: f32, dt: f32) {
            *self = self.lerp(*target, 1.0 - (-rate * dt).exp());
        }
    }

    /// An angle about the one axis.
    #[derive(Clone, Copy, Default)]
    pub struct Quat(f32);
    impl Quat {
        pub const IDENTITY: Quat = Quat(0.0);
        pub fn from_rotation_z(angle: f32) -> Quat { Quat(angle) }
        pub fn slerp(self, to: Quat, share: f32) -> Quat { Quat(self.0 + (to.0 - self.0) * share) }
        pub fn angle_between(self, other: Quat) -> f32 { (other.0 - self.0).abs() }
    }

    pub trait Component: Any {}
    pub trait Resource: Any {}

    pub struct Transform { pub translation: Vec3, pub rotation: Quat, pub scale: Vec3 }
    impl Component for Transform {}
    impl Default for Transform {
        fn default() -> Self {
            Transform { translation: Vec3::splat(0.0), rotation: Quat::IDENTITY, scale: Vec3::splat(1.0) }
        }
    }

    pub struct Time(f64);
    impl Resource for Time {}
    impl Time {
        pub fn delta_secs(&self) -> f32 { self.0 as f32 }
        pub fn delta_secs_f64(&self) -> f64 { self.0 }
    }

    /// At most one value of each type. Systems run one at a time, and none asks for a type twice.
    #[derive(Default)]
    pub struct World(Vec<*mut dyn Any>);
    impl World {
        fn insert(&mut self, value: impl Any) { self.0.push(Box::into_raw(Box::new(value))) }
        fn get<'w, T: Any>(&self) -> &'w mut T {
            self.0.iter().rev().find_map(|&value| unsafe { (*value).downcast_mut() }).unwrap()
        }
    }

    pub struct Res<'w, T>(&'w T);
    impl<T> Deref for Res<'_, T> {
        type Target = T;
        fn deref(&self) -> &T { self.0 }
    }

    /// A query lends this in place of `&mut`, so the borrow checker is as strict as with Bevy.
    pub struct Mut<'w, T>(&'w mut T);
    pub type ResMut<'w, T> = Mut<'w, T>;
    impl<T> Deref for Mut<'_, T> {
        type Target = T;
        fn deref(&self) -> &T { self.0 }
    }
    impl<T> DerefMut for Mut<'_, T> {
        fn deref_mut(&mut self) -> &mut T { self.0 }
    }

    pub trait QueryData<'q> {
        type Item;
        fn fetch(world: &World) -> Self::Item;
    }
    impl<'q, C: Component> QueryData<'q> for &C {
        type Item = &'q C;
        fn fetch(world: &World) -> &'q C { world.get::<C>() }
    }
    impl<'q, C: Component> QueryData<'q> for &mut C {
        type Item = Mut<'q, C>;
        fn fetch(world: &World) -> Mut<'q, C> { Mut(world.get()) }
    }
    impl<'q, A: QueryData<'q>, B: QueryData<'q>> QueryData<'q> for (A, B) {
        type Item = (A::Item, B::Item);
        fn fetch(world: &World) -> Self::Item { (A::fetch(world), B::fetch(world)) }
    }

    pub struct With<C>(PhantomData<C>);
    pub struct Query<Data, Filter = ()>(World, PhantomData<(Data, Filter)>);
    impl<'q, Data: QueryData<'q>, Filter> Query<Data, Filter> {
        pub fn single(&'q self) -> Data::Item { Data::fetch(&self.0) }
        pub fn single_mut(&'q mut self) -> Data::Item { Data::fetch(&self.0) }
        pub fn iter_mut(&'q mut self) -> Once<Data::Item> { once(self.single_mut()) }
    }
    impl<'q, Data: QueryData<'q>, Filter> IntoIterator for &'q mut Query<Data, Filter> {
        type Item = Data::Item;
        type IntoIter = Once<Data::Item>;
        fn into_iter(self) -> Self::IntoIter { self.iter_mut() }
    }

    pub struct Commands(*mut World);
    impl Commands {
        pub fn spawn(&mut self, (first, second): (impl Component, impl Component)) {
            let world = unsafe { &mut *self.0 };
            world.insert(first);
            world.insert(second);
        }
    }

    pub trait SystemParam {
        fn take(world: &mut World) -> Self;
    }
    impl<R: Resource> SystemParam for Res<'_, R> {
        fn take(world: &mut World) -> Self { Res(world.get::<R>()) }
    }
    impl<R: Resource> SystemParam for ResMut<'_, R> {
        fn take(world: &mut World) -> Self { Mut(world.get()) }
    }
    impl<Data, Filter> SystemParam for Query<Data, Filter> {
        fn take(world: &mut World) -> Self { Query(World(world.0.clone()), PhantomData) }
    }
    impl SystemParam for Commands {
        fn take(world: &mut World) -> Self { Commands(world) }
    }

    /// A function or a tuple of them. `Marker` keeps the implementations apart.
    pub trait Systems<Marker> {
        fn run(&self, world: &mut World);
    }
    macro_rules! systems_taking {
        ($($Param:ident)*) => {
            impl<F: Fn($($Param),*), $($Param: SystemParam),*> Systems<fn($($Param),*)> for F {
                fn run(&self, world: &mut World) { self($($Param::take(world)),*) }
            }
        };
    }
    systems_taking!(A);
    systems_taking!(A B);
    systems_taking!(A B C);
    impl<M, N, O, P, A: Systems<M>, B: Systems<N>, C: Systems<O>, D: Systems<P>>
        Systems<(M, N, O, P)> for (A, B, C, D)
    {
        fn run(&self, world: &mut World) {
            self.0.run(world);
            self.1.run(world);
            self.2.run(world);
            self.3.run(world);
        }
    }

    #[derive(PartialEq)]
    pub enum Schedule { Startup, Update, PostUpdate }
    pub use Schedule::*;

    #[allow(non_snake_case)]
    pub fn DefaultPlugins(_: &mut App) {}

    #[derive(Default)]
    pub struct App { world: World, systems: Vec<(Schedule, Box<dyn Fn(&mut World)>)> }
    impl App {
        pub fn new() -> App { App::default() }

        pub fn add_plugins(&mut self, plugin: impl Fn(&mut App)) -> &mut App {
            plugin(self);
            self
        }

        pub fn insert_resource(&mut self, resource: impl Resource) -> &mut App {
            self.world.insert(resource);
            self
        }

        pub fn add_systems<M>(&mut self, when: Schedule, systems: impl Systems<M> + 'static) -> &mut App {
            self.systems.push((when, Box::new(move |world| systems.run(world))));
            self
        }

        /// Runs a frame for each of FRAME_TIMES.
        pub fn run(&mut self) {
            self.run_schedule(Startup);
            for seconds in std::env::var("FRAME_TIMES").unwrap().split(' ') {
                self.run_frame(seconds.parse().unwrap());
            }
        }

        /// Not Bevy's: runs one frame on the caller's entity.
        pub fn step(&mut self, dt: f64, transform: &mut Transform, component: &mut dyn Any) {
            self.world = World(vec![transform as &mut dyn Any, component]);
            self.run_frame(dt);
        }

        fn run_frame(&mut self, seconds: f64) {
            self.world.insert(Time(seconds));
            self.run_schedule(Update);
            self.run_schedule(PostUpdate);
        }

        fn run_schedule(&mut self, schedule: Schedule) {
            for (when, systems) in &self.systems {
                if *when == schedule { systems(&mut self.world) }
            }
        }
    }
}
