use axum::Json;
use axum::extract::{Path, Query};
use serde::Deserialize;
use touchline_league::Receipt;

use crate::app::State;
use crate::auth::{Member, Organiser};
use crate::failure::Result;

#[derive(Deserialize, utoipa::IntoParams)]
pub struct Wanted {
    /// By default, all.
    limit: Option<u32>,
    /// Only those that wait for their checks.
    #[serde(default)]
    pending: bool,
}

/// One's own uploads, or for an organiser everybody's; newest first
#[utoipa::path(
    get, path = "/api/receipts", params(Wanted), security(("token" = [])),
    responses((status = OK, description = "The receipts", body = [Receipt])),
)]
pub async fn list_receipts(app: State, Member(me): Member, Query(wanted): Query<Wanted>) -> Result<Json<Vec<Receipt>>> {
    let (of, limit) = (Some(me).filter(|me| !me.organiser), wanted.limit.unwrap_or(u32::MAX));
    let receipts = app.ask(move |app| match wanted.pending {
        true => Ok(app.league.people().pending_receipts(of.as_ref())?.into_iter().take(limit as usize).collect()),
        false => Ok(app.league.people().receipts(of.as_ref(), limit)?),
    });
    receipts.await.map(Json)
}

/// One of those, as it now stands
#[utoipa::path(
    get, path = "/api/receipts/{receipt}", security(("token" = [])),
    responses((status = OK, description = "The receipt", body = Receipt)),
)]
pub async fn get_receipt(app: State, Member(me): Member, Path(receipt): Path<String>) -> Result<Json<Receipt>> {
    app.ask(move |app| Ok(app.league.people().receipt(&receipt, &me)?)).await.map(Json)
}

/// Refuse an upload that is waiting for its check
#[utoipa::path(
    delete, path = "/api/receipts/{receipt}", security(("token" = ["organiser"])),
    responses((status = OK, description = "The receipt", body = Receipt)),
)]
pub async fn withdraw_upload(app: State, _: Organiser, Path(receipt): Path<String>) -> Result<Json<Receipt>> {
    app.ask(move |app| Ok(app.league.people().withdraw(&receipt)?)).await.map(Json)
}
