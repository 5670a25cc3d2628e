extern crate proc_macro;
use proc_macro::TokenStream;

fn implement(marker: &str, item: TokenStream) -> TokenStream {
    let mut words = item.into_iter().map(|token| token.to_string());
    words.find(|word| word == "struct");
    format!("impl {} for {} {{}}", marker, words.next().unwrap()).parse().unwrap()
}

#[proc_macro_derive(Component)]
pub fn component(item: TokenStream) -> TokenStream { implement("Component", item) }

#[proc_macro_derive(Resource)]
pub fn resource(item: TokenStream) -> TokenStream { implement("Resource", item) }
