//! Progress bars, time limits and signals: the control of long work.
