assert new File(localRepositoryPath, 'dev/jfortran/it/reactor').deleteDir()
