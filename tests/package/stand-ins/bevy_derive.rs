extern crate proc_macro;
use proc_macro::TokenStream;

#[proc_macro_derive(Component)]
pub fn component(_: TokenStream) -> TokenStream {
    "impl Component for Follow {}".parse().unwrap()
}
