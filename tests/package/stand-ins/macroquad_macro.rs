extern crate proc_macro;
use proc_macro::TokenStream;

#[proc_macro_attribute]
pub fn main(_title: TokenStream, item: TokenStream) -> TokenStream {
    format!("fn main() {{ {} macroquad::run(main()) }}", item).parse().unwrap()
}
