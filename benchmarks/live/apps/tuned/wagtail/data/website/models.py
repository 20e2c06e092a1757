from django.db import models
from modelcluster.fields import ParentalKey
from wagtail.contrib.forms.models import AbstractForm, AbstractFormField
from wagtail.contrib.settings.models import BaseGenericSetting, register_setting
from wagtail.fields import RichTextField
from wagtail.models import Page
from wagtail.snippets.models import register_snippet


class ArticlePage(Page):
    template = "website/page.html"
    body = RichTextField(blank=True)
    content_panels = [*Page.content_panels, "body"]


class FormField(AbstractFormField):
    page = ParentalKey("FormPage", related_name="form_fields", on_delete=models.CASCADE)


class FormPage(AbstractForm):
    template = landing_page_template = "website/page.html"
    content_panels = [*AbstractForm.content_panels, "form_fields"]


@register_snippet
class Bread(models.Model):
    name = models.CharField(max_length=80)

    def __str__(self):
        return self.name


@register_setting
class OpeningHours(BaseGenericSetting):
    hours = models.CharField(max_length=80, default="7 to 15")
