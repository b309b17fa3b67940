"""Game time, which is counted in seconds from the midnight that opens a world's first day."""

from datetime import date, datetime, time, timedelta

from townsfolk_worlds.frozen import Frozen

MINUTE = 60
HOUR = 3600
DAY = 86400

WEEKDAYS = ("Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday")
MONTHS = (
    *("January", "February", "March", "April", "May", "June"),
    *("July", "August", "September", "October", "November", "December"),
)


class Calendar(Frozen):
    """Gregorian days under a world's own names for weekdays and months."""

    first_day: date = date(2023, 2, 13)
    weekdays: tuple[str, ...] = WEEKDAYS
    months: tuple[str, ...] = MONTHS

    def moment(self, seconds: float) -> datetime:
        # No date comes before the first day of year 1.
        seconds = max(seconds, (date.min - self.first_day).days * DAY)
        return datetime.combine(self.first_day, time()) + timedelta(seconds=int(seconds))

    @property
    def olden(self) -> bool:
        return self.first_day.year < 1800

    def month_number(self, name: str) -> int:
        """From 1. Raises ValueError with advice."""
        for number, month in enumerate(self.months, 1):
            if month.casefold() == name.strip().casefold():
                return number
        raise ValueError(f'There is no month called "{name}". Choose from: {", ".join(self.months)}.')

    def seconds(self, moment: datetime) -> float:
        return (moment - self.moment(0)).total_seconds()

    def iso(self, seconds: float) -> str:
        return self.moment(seconds).isoformat()

    def day_name(self, seconds: float) -> str:
        """Such as "Monday, February 13"."""
        moment = self.moment(seconds)
        return f"{self.weekdays[moment.weekday()]}, {self.months[moment.month - 1]} {moment.day}"


def day_of(seconds: float) -> int:
    """The day a moment falls on; the first is 0."""
    return int(seconds // DAY)


def clock_time(seconds: float) -> str:
    """Such as "17:30"."""
    return f"{int(seconds % DAY // HOUR):02}:{int(seconds % HOUR // MINUTE):02}"


def spoken_time(seconds: float) -> str:
    """Such as "5 pm" or "5:30 pm"."""
    hour, minute = int(seconds % DAY // HOUR), int(seconds % HOUR // MINUTE)
    return f"{hour % 12 or 12}{f':{minute:02}' if minute else ''} {'am' if hour < 12 else 'pm'}"
