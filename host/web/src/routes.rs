use std::sync::Arc;

use utoipa_axum::router::OpenApiRouter;

use crate::app::App;

/// Routes with their description, sorted by what they mean for the cache of public pages.
#[derive(Default)]
pub struct Routes {
    /// What many ask for at once, and is the same for all who have no token.
    pub remembered: OpenApiRouter<Arc<App>>,
    /// What changes one of those.
    pub changes: OpenApiRouter<Arc<App>>,
    pub others: OpenApiRouter<Arc<App>>,
}

impl Routes {
    pub fn merge(self, more: Routes) -> Routes {
        Routes {
            remembered: self.remembered.merge(more.remembered),
            changes: self.changes.merge(more.changes),
            others: self.others.merge(more.others),
        }
    }
}
