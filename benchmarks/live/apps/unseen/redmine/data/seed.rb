require 'fileutils'
FileUtils.mkdir_p(%w[log tmp files])
require '/usr/share/redmine/config/environment'

ActiveRecord::Migration.verbose = false
ActiveRecord::MigrationContext.new(Rails.root.join('db/migrate').to_s, ActiveRecord::SchemaMigration).migrate
ActiveRecord::Base.descendants.each(&:reset_column_information)
Redmine::DefaultData::Loader.load('ja')
Setting.default_language = 'ja'
Setting.app_title = '灯台'
Setting.notified_events = []

admin = User.current = User.find_by_login('admin')
admin.update!(password: 'benchmark-only', must_change_passwd: false, language: 'ja', firstname: '花子', lastname: '山田')
admin.pref.save!
staff = %w[佐藤 鈴木 高橋].each_with_index.map do |name, number|
  User.create!(login: "user#{number}", firstname: '太郎', lastname: name, mail: "user#{number}@example.org", language: 'ja')
end
Group.create!(name: '開発チーム', users: staff)
IssueCustomField.create!(name: '港', field_format: 'string', is_for_all: true, trackers: Tracker.all)

{ 'tides' => '潮見表', 'charts' => '海図' }.each do |identifier, name|
  project = Project.create!(identifier: identifier, name: name, description: "#{name}の開発")
  [admin, *staff].each { |user| Member.create!(project: project, principal: user, roles: [Role.givable.first]) }
  version = project.versions.create!(name: '1.0', effective_date: Date.today + 30)
  project.issue_categories.create!(name: '画面')
  %w[時刻がずれる 印刷できない 月曜日に遅い テストがない 検索を追加 配色を直す].each_with_index do |subject, number|
    issue = Issue.create!(project: project, tracker: Tracker.all[number % 3], author: admin, subject: subject,
                          assigned_to: [admin, *staff][number % 4], fixed_version: version, description: '1.0で確認。',
                          start_date: Date.today, due_date: Date.today + number)
    issue.reload.init_journal(staff.first, '再現しました。')
    issue.save!
    TimeEntry.create!(project: project, issue: issue, user: admin, author: admin, hours: 2, spent_on: Date.today,
                      activity: TimeEntryActivity.first)
  end
  News.create!(project: project, author: admin, title: '公開しました', description: '最初の版です。')
  Document.create!(project: project, category: DocumentCategory.first, title: '仕様書')
  board = Board.create!(project: project, name: '質問', description: '何でもどうぞ')
  Message.create!(board: board, author: staff.first, subject: '使い方', content: '教えてください。')
  page = WikiPage.create!(wiki: project.reload.wiki, title: 'Wiki', content: WikiContent.new(text: '概要', author: admin))
  page.content.update!(text: '概要と手順')
end
