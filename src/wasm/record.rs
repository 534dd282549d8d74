//! The one way in which a result reaches JavaScript: serde makes the object, and tsify its type.
//!
//! [`records!`] lists the fields that JavaScript sees, by their JavaScript types.

use serde::{Serialize, Serializer};
use tsify::{Ts, Tsify};
use wasm_bindgen::JsValue;

/// A value for JavaScript, or what is thrown there.
pub type Answer<T> = Result<Ts<T>, JsValue>;

/// A result as a plain object, with `None` as `null`.
pub fn output<T: Serialize + Tsify>(value: &T) -> Answer<T> {
    let serializer = serde_wasm_bindgen::Serializer::new()
        .serialize_missing_as_null(true)
        .serialize_maps_as_objects(true);
    Ok(Ts::new_unchecked(value.serialize(&serializer)?))
}

/// Vectors that arrive as typed arrays. They are copies, which memory growth cannot empty.
macro_rules! typed_arrays {
    ($($name:ident: $item:ty),*) => {$(
        pub struct $name(Vec<$item>);

        impl From<Vec<$item>> for $name {
            fn from(values: Vec<$item>) -> Self {
                Self(values)
            }
        }

        impl Serialize for $name {
            fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
                serde_wasm_bindgen::preserve::serialize(&js_sys::$name::from(&self.0[..]), to)
            }
        }
    )*};
}

typed_arrays!(Float64Array: f64, Uint32Array: u32, Uint8Array: u8);

/// A plain array of records.
#[derive(Serialize)]
pub struct Array<T>(pub Vec<T>);

impl<T: From<Item>, Item> From<Vec<Item>> for Array<T> {
    fn from(items: Vec<Item>) -> Self {
        Self(items.into_iter().map(T::from).collect())
    }
}

/// Declares each record, and if it names a Rust source, the conversion of the fields from there.
macro_rules! records {
    ($($(#[$about:meta])* $name:ident $(from $source:ty)? { $($fields:tt)* })*) => {$(
        records!(@declare $(#[$about])* $name { $($fields)* });
        records!(@convert $name $($source)? { $($fields)* });
    )*};
    (@declare $(#[$about:meta])* $name:ident { $($(#[$doc:meta])* $field:ident: $type:ty),* $(,)? }) => {
        $(#[$about])*
        #[derive(serde::Serialize, tsify::Tsify)]
        #[serde(rename_all = "camelCase")]
        #[tsify(missing_as_null)]
        pub struct $name { $($(#[$doc])* pub $field: $type),* }
    };
    (@convert $name:ident { $($fields:tt)* }) => {};
    (@convert $name:ident $source:ty { $($(#[$doc:meta])* $field:ident: $type:ty),* $(,)? }) => {
        impl From<$source> for $name {
            fn from(source: $source) -> Self {
                Self { $($field: source.$field.into()),* }
            }
        }
    };
}
pub(super) use records;
