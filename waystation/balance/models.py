from math import ceil

from django.db import models
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

FEWEST_TO_TIME = 5


class Run(models.Model):
    """Bots playing one set, and afterwards what they found."""

    class State(models.TextChoices):
        RUNNING = "running", _("The bots are playing")
        DONE = "done", _("Finished")
        CANCELLED = "cancelled", _("Cancelled")
        DIED = "died", _("It broke off, because the server or the bots’ process was stopped")

    content_set = models.ForeignKey("sets.ContentSet", models.CASCADE, related_name="balance_runs")
    state = models.CharField(max_length=12, choices=State, default=State.RUNNING)
    trial = models.CharField(max_length=60)
    games = models.PositiveIntegerField()
    seed = models.IntegerField()
    played = models.PositiveIntegerField(default=0)
    settings = models.JSONField(default=dict)
    started_at = models.DateTimeField(default=timezone.now)
    heard_at = models.DateTimeField(default=timezone.now)
    # A `Job` and an `Outcome`, as JSON.
    job = models.TextField()
    outcome = models.TextField(blank=True)

    class Meta:
        ordering = ["-pk"]
        default_permissions = ()
        verbose_name = _("balance report")
        verbose_name_plural = _("balance reports")
        constraints = [
            models.UniqueConstraint(
                fields=["state"], condition=models.Q(state="running"), name="one_run_at_a_time"
            )
        ]

    def __str__(self) -> str:
        return f"{self.content_set}, {timezone.localtime(self.started_at):%Y-%m-%d %H:%M}"

    def get_absolute_url(self) -> str:
        return reverse("balance_report", args=[self.content_set_id, self.pk])

    @property
    def minutes_left(self) -> int | None:
        if self.played < FEWEST_TO_TIME:
            return None
        pace = (self.heard_at - self.started_at).total_seconds() / self.played
        return ceil(pace * (self.games - self.played) / 60)
