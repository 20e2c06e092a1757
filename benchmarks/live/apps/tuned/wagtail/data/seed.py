import io

import wsgi  # isort: skip
from django.contrib.auth.models import User
from django.core.files.base import ContentFile
from django.core.files.images import ImageFile
from django.core.management import call_command
from PIL import Image as Picture
from wagtail.contrib.redirects.models import Redirect
from wagtail.contrib.search_promotions.models import Query, SearchPromotion
from wagtail.documents.models import Document
from wagtail.images.models import Image
from wagtail.models import Collection, Page, Site, Workflow
from website.models import ArticlePage, Bread, FormField, FormPage, OpeningHours

call_command("makemigrations", "website", verbosity=0)
call_command("migrate", verbosity=0)
demo = User.objects.create_superuser("demo", "demo@example.org", "demo1234", first_name="Dana", last_name="Demo")
for name in ("Alice", "Bruno", "Chen", "Divya", "Emma"):
    editor = User.objects.create_user(name.lower(), f"{name.lower()}@example.org", first_name=name, last_name="Baker")
    editor.groups.add(2)


def publish(parent, page):
    parent.add_child(instance=page)
    for _ in range(2):
        page.save_revision(user=demo, log_action=True).publish(user=demo)
    return page


home = publish(Page.get_first_root_node(), ArticlePage(title="Harbour Bakery", slug="bakery", body="<p>Welcome.</p>"))
Site.objects.update(root_page=home, site_name="Harbour Bakery")
Page.objects.get(slug="home").delete()
BREADS = ["Baguette", "Bagel", "Brioche", "Ciabatta", "Focaccia", "Rye"]
for title in ("Breads", "Recipes", "Blog"):
    section = publish(home, ArticlePage(title=title))
    for bread in BREADS:
        page = publish(section, ArticlePage(title=f"{bread} ({title.lower()})", body="<p>Baked at dawn.</p>"))
page.save_revision(user=editor)
Workflow.objects.get().start(page, editor)
contact = FormPage(title="Contact", form_fields=[FormField(label="Message", field_type="singleline")])
publish(home, contact).get_submission_class().objects.create(page=contact, form_data={"message": "Open on Sundays?"})
Collection.get_first_root_node().add_child(name="Shop")
for number, bread in enumerate(BREADS):
    Bread.objects.create(name=bread)
    picture = io.BytesIO()
    Picture.new("RGB", (320, 240), (200, 90 + 20 * number, 60)).save(picture, "PNG")
    Image.objects.create(title=bread, file=ImageFile(picture, f"{bread}.png")).get_file_size()
    Document.objects.create(
        title=f"{bread} recipe", file=ContentFile(b"Flour and water.", f"{bread}.txt")
    ).get_file_size()
    Redirect.add_redirect(f"/old/{bread.lower()}", home)
SearchPromotion.objects.create(query=Query.get("bread"), page=home, description="Our breads")
OpeningHours.load()
