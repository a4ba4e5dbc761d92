use touchline_vec2::Vec2;

/// A box, by its edges.
#[derive(Clone, Copy, Debug, PartialEq)]
#[expect(missing_docs, reason = "the names say it")]
pub struct Rect {
    pub left: f32,
    pub right: f32,
    pub bottom: f32,
    pub top: f32,
}

/// How something overlaps a shape: it is clear after moving `depth` along `normal`.
#[derive(Clone, Copy)]
pub(crate) struct Overlap {
    pub normal: Vec2,
    pub depth: f32,
}

impl Rect {
    pub(crate) const fn new([left, right]: [f32; 2], [bottom, top]: [f32; 2]) -> Rect {
        Rect { left, right, bottom, top }
    }

    /// Whether a circle overlaps it.
    #[inline]
    pub fn touches(&self, centre: Vec2, radius: f32) -> bool {
        let away = self.offset(centre);
        away.dot(away) < radius * radius
    }

    #[inline]
    pub(crate) fn overlap_of_circle(&self, centre: Vec2, radius: f32) -> Option<Overlap> {
        if !self.touches(centre, radius) {
            return None;
        }
        let inside = || self.grown(radius).way_out(centre);
        Overlap::of_circles(self.offset(centre), radius).or_else(inside)
    }

    /// The shortest way out for a point that is inside. Up wins a tie, since it favours neither end.
    #[inline]
    pub(crate) fn way_out(&self, point: Vec2) -> Option<Overlap> {
        let (left, right, down, up) =
            (point.x - self.left, self.right - point.x, point.y - self.bottom, self.top - point.y);
        if left <= 0.0 || right <= 0.0 || down <= 0.0 || up <= 0.0 {
            return None;
        }
        let (across, upright) = (left.min(right), down.min(up));
        Some(if across < upright && left != right {
            Overlap { normal: Vec2::new(if left < right { -1.0 } else { 1.0 }, 0.0), depth: across }
        } else {
            Overlap { normal: Vec2::new(0.0, if down < up { -1.0 } else { 1.0 }), depth: upright }
        })
    }

    /// Where the position of `body` cannot be, if the two are not to overlap.
    #[inline]
    pub(crate) fn around(&self, body: &Rect) -> Rect {
        Rect::new([self.left - body.right, self.right - body.left], [self.bottom - body.top, self.top - body.bottom])
    }

    fn grown(&self, by: f32) -> Rect {
        self.around(&Rect::new([-by, by], [-by, by]))
    }

    /// From its nearest point.
    #[inline]
    fn offset(&self, point: Vec2) -> Vec2 {
        point - Vec2::new(point.x.clamp(self.left, self.right), point.y.clamp(self.bottom, self.top))
    }
}

impl Overlap {
    /// `offset` is between the centres, and `radii` their sum. Circles with one centre have no way to part.
    #[inline]
    pub fn of_circles(offset: Vec2, radii: f32) -> Option<Overlap> {
        let distance = offset.length();
        (distance > 0.0 && distance < radii)
            .then(|| Overlap { normal: Vec2::new(offset.x / distance, offset.y / distance), depth: radii - distance })
    }

    #[inline]
    pub fn facing(self, way: f32) -> Overlap {
        Overlap { normal: self.normal.facing(way), ..self }
    }
}
