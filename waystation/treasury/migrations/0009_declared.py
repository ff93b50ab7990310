from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("treasury", "0008_look_alike_names")]

    operations = [
        migrations.AddField(
            model_name="taking",
            name="declared",
            field=models.TextField(blank=True, db_default=""),
        ),
    ]
