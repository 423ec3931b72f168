//! How a chip, or any other part, says which of its fields go into a saved state.

/// Saves and loads a struct as the fields named, in this order.
///
/// The list is the layout in the file, whatever becomes of the struct, so a change to it needs a new version of the
/// chunk that holds it. A list that ends with `..` leaves the other fields, such as caches, at their defaults.
macro_rules! saved_fields {
    ($type:ident { $($field:ident),+ , .. }) => {
        $crate::chips::saved_fields!(@ $type { $($field),+ } ..Default::default());
    };
    ($type:ident { $($field:ident),+ }) => {
        $crate::chips::saved_fields!(@ $type { $($field),+ });
    };
    (@ $type:ident { $($field:ident),+ } $($others:tt)*) => {
        impl serde::Serialize for $type {
            fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serde::Serialize::serialize(&($(&self.$field,)+), serializer)
            }
        }

        impl<'de> serde::Deserialize<'de> for $type {
            fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                let ($($field,)+) = serde::Deserialize::deserialize(deserializer)?;
                Ok(Self { $($field,)+ $($others)* })
            }
        }
    };
}
pub(crate) use saved_fields;
