//! Caps on a run's requests and dollars. A match reserves all that it could need before it starts,
//! so that the cap falls between matches rather than in one.

use std::sync::{Condvar, Mutex, MutexGuard, PoisonError};

use crate::stop::Stop;

/// What a request is taken to cost until one has been answered: the default model's, rounded up.
const FIRST_GUESS: f64 = 0.003;

#[derive(Clone, Copy, Debug)]
pub struct Caps {
    pub requests: u32,
    pub dollars: f64,
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Spent {
    pub requests: u32,
    /// As billed, for the replies whose cost is known.
    pub dollars: f64,
    /// Answers whose cost is not.
    pub unpriced: u32,
    /// Attempts that were given up on for taking too long, and may be billed all the same.
    pub abandoned: u32,
}

pub struct Budget {
    caps: Caps,
    books: Mutex<Books>,
    changed: Condvar,
}

#[derive(Default)]
struct Books {
    spent: Spent,
    /// Requests that matches in progress may still make, or are waiting on.
    reserved: u32,
    dearest: Option<f64>,
}

/// What is left of it is given back when it is dropped.
pub struct Reservation<'a> {
    budget: &'a Budget,
    left: Mutex<u32>,
}

impl Caps {
    pub const STANDARD: Caps = Caps { requests: 2000, dollars: 1.0 };
}

impl Budget {
    pub fn new(caps: Caps) -> Budget {
        Budget { caps, books: Mutex::default(), changed: Condvar::new() }
    }

    pub fn spent(&self) -> Spent {
        self.books().spent
    }

    /// Waits while other matches' reservations are all that stand in the way.
    pub fn reserve(&self, requests: u32) -> Result<Reservation<'_>, Stop> {
        let is_blocked =
            |books: &mut Books| books.reserved > 0 && self.afford(books, books.reserved + requests).is_err();
        let mut books = self.changed.wait_while(self.books(), is_blocked).unwrap_or_else(PoisonError::into_inner);
        self.afford(&books, requests)?;
        books.reserved += requests;
        Ok(Reservation { budget: self, left: Mutex::new(requests) })
    }

    fn afford(&self, books: &Books, requests: u32) -> Result<(), Stop> {
        let (Spent { requests: made, dollars, abandoned, .. }, caps) = (books.spent, self.caps);
        let price = f64::from(requests.saturating_add(abandoned)) * books.dearest.unwrap_or(FIRST_GUESS);
        if made.saturating_add(requests) > caps.requests {
            Err(Stop::RequestCap { made, more: requests, cap: caps.requests })
        } else if requests > 0 && dollars + price > caps.dollars {
            Err(Stop::CostCap { spent: dollars, more: price, cap: caps.dollars })
        } else {
            Ok(())
        }
    }

    fn books(&self) -> MutexGuard<'_, Books> {
        self.books.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Reservation<'_> {
    /// Whether one more request is within the caps: prices may have turned out higher than was reserved for.
    pub(crate) fn check(&self) -> Result<(), Stop> {
        self.budget.afford(&self.budget.books(), 1)
    }

    /// For one attempt. `dollars` is none if it is not known.
    pub(crate) fn pay(&self, dollars: Option<f64>, is_answered: bool) {
        let mut books = self.budget.books();
        if is_answered || dollars.is_some_and(|dollars| dollars > 0.0) {
            books.dearest = Some(books.dearest.unwrap_or(0.0).max(dollars.unwrap_or(0.0)));
        }
        books.spent.dollars += dollars.unwrap_or(0.0);
        books.spent.unpriced += u32::from(is_answered && dollars.is_none());
    }

    pub(crate) fn abandon(&self) {
        self.budget.books().spent.abandoned += 1;
    }

    /// For a request that is over, however many attempts it took.
    pub(crate) fn count(&self) {
        let (mut books, mut left) = (self.budget.books(), self.left.lock().unwrap_or_else(PoisonError::into_inner));
        books.spent.requests += 1;
        let used = (*left).min(1);
        (*left, books.reserved) = (*left - used, books.reserved - used);
        self.budget.changed.notify_all();
    }
}

impl Drop for Reservation<'_> {
    fn drop(&mut self) {
        self.budget.books().reserved -= *self.left.get_mut().unwrap_or_else(PoisonError::into_inner);
        self.budget.changed.notify_all();
    }
}
