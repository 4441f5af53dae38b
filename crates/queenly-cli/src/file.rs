//! Writing a file so that a failure leaves the old one as it was.
