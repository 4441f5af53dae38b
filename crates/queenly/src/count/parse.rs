//! Methods and kernels, from their names.

use std::str::FromStr;

use super::choice::{Kernel, Method};
use super::error::CountError;

impl FromStr for Method {
    type Err = CountError;

    fn from_str(name: &str) -> Result<Method, CountError> {
        let found = Method::ALL.iter().find(|method| method.name().eq_ignore_ascii_case(name));
        found.copied().ok_or_else(|| CountError::UnknownMethod { name: name.to_owned() })
    }
}

impl FromStr for Kernel {
    type Err = CountError;

    fn from_str(name: &str) -> Result<Kernel, CountError> {
        let found = Kernel::ALL.iter().find(|kernel| kernel.name().eq_ignore_ascii_case(name));
        found.copied().ok_or_else(|| CountError::UnknownKernel { name: name.to_owned() })
    }
}
