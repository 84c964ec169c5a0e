# Heroku reads this as a dyno starts. Its PYTHONPATH would put the plain source ahead of the compiled install.
unset PYTHONPATH
