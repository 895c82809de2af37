//! Checks what pays for the pulls: currency, the calendar and the shop.

use super::{PullsFault, check_optional_name};
use crate::calculators::pulls::calendar::day_number;
use crate::calculators::pulls::scenario::*;
use crate::frame::Path;
use crate::frame::error::{Error, Fault};
use crate::frame::tries::MOST_BUDGET;

pub(super) fn check(pulls: &Pulls, path: &Path) -> Result<(), Error> {
    path.at("currency").number(pulls.currency, 0.0..=MOST_CURRENCY)?;
    path.at("price").number(pulls.price.unwrap_or(1.0), LEAST_PRICE..=MOST_CURRENCY)?;
    check_optional_name(&pulls.currency_name, &path.at("currency_name"))?;
    path.at("refund").number(pulls.refund, 0.0..=MOST_REFUND)?;
    path.at("batch").count(pulls.batch, 1..=MOST_BATCH)?;
    if let Some(calendar) = &pulls.calendar {
        check_calendar(calendar, &path.at("calendar"))?;
        check_banner_dates(&pulls.plan, calendar, &path.at("plan"))?;
    } else {
        let has_dates = pulls.plan.iter().any(|step| step.opens.is_some() || step.ends.is_some());
        path.at("calendar").require(!has_dates, Fault::MissingField { name: "calendar" })?;
    }
    let arriving = pulls.calendar.as_ref().map_or(0.0, |calendar| calendar.arrived_by(LAST_DAY).currency);
    let needs_price = pulls.currency + arriving > 0.0;
    path.at("price").require(pulls.price.is_some() || !needs_price, Fault::MissingField { name: "price" })?;
    pulls.shop.as_ref().map_or(Ok(()), |shop| check_shop(shop, &path.at("shop")))
}

fn check_calendar(calendar: &Calendar, path: &Path) -> Result<(), Error> {
    check_date(&calendar.start, calendar, &path.at("start"))?;
    path.at("daily_pulls").number(calendar.daily_pulls, 0.0..=MOST_BUDGET.into())?;
    path.at("daily_currency").number(calendar.daily_currency, 0.0..=MOST_CURRENCY)?;
    if let Some(pass) = &calendar.pass {
        let path = path.at("pass");
        path.at("daily_currency").number(pass.daily_currency, 0.0..=MOST_CURRENCY)?;
        pass.ends.as_ref().map_or(Ok(()), |date| check_date(date, calendar, &path.at("ends")))?;
    }
    path.at("one_offs").length(calendar.one_offs.len(), 0..=MOST_ONE_OFFS)?;
    for (index, amount) in calendar.one_offs.iter().enumerate() {
        let path = path.at("one_offs").at(index);
        check_optional_name(&amount.name, &path.at("name"))?;
        check_date(&amount.date, calendar, &path.at("date"))?;
        path.at("pulls").count(amount.pulls, 0..=MOST_BUDGET)?;
        path.at("currency").number(amount.currency, 0.0..=MOST_CURRENCY)?;
    }
    Ok(())
}

fn check_date(date: &str, calendar: &Calendar, path: &Path) -> Result<(), Error> {
    path.require(day_number(date).is_some(), PullsFault::BadDate)?;
    path.require(calendar.day_of(date) <= LAST_DAY as i32, PullsFault::DateTooFar { max: LAST_DAY })
}

fn check_banner_dates(plan: &[Step], calendar: &Calendar, path: &Path) -> Result<(), Error> {
    for (index, step) in plan.iter().enumerate() {
        let path = path.at(index);
        step.opens.as_ref().map_or(Ok(()), |date| check_date(date, calendar, &path.at("opens")))?;
        let Some(ends) = &step.ends else { continue };
        let path = path.at("ends");
        check_date(ends, calendar, &path)?;
        let last_day = calendar.day_of(ends);
        path.require(last_day >= 0, PullsFault::BannerOver)?;
        let opens_later =
            |step: &Step| step.opens.as_ref().is_some_and(|date| calendar.day_of(date) > last_day);
        if let Some(step) = plan[..=index].iter().rposition(opens_later) {
            return Err(path.refuse(PullsFault::EndsBeforeOpening { step }));
        }
    }
    Ok(())
}

fn check_shop(shop: &Shop, path: &Path) -> Result<(), Error> {
    check_optional_name(&shop.money, &path.at("money"))?;
    path.at("packs").length(shop.packs.len(), 0..=MOST_PACKS)?;
    for (index, pack) in shop.packs.iter().enumerate() {
        let path = path.at("packs").at(index);
        path.at("gives").count(pack.gives, 1..=MOST_PACK_CURRENCY)?;
        path.at("price").number(pack.price, LEAST_PRICE..=MOST_CURRENCY)?;
        path.at("first_gives")
            .count(pack.first_gives.unwrap_or(pack.gives), pack.gives..=MOST_PACK_CURRENCY)?;
        path.at("limit").count(pack.limit.unwrap_or(1), 1..=MOST_PURCHASES)?;
    }
    Ok(())
}
